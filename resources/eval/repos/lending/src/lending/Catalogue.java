package lending;

import java.util.*;

public class Catalogue {
    private final Set<String> books = new HashSet<>();

    public List<String> titles() {
        return books.stream().toList();
    }
}
