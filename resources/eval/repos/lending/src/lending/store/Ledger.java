package lending.store;

import java.util.*;

public class Ledger {
    private final List<String> branches = new ArrayList<>();

    public int branchCount() {
        return branches.size();
    }
}
