package billing.store;

import java.util.Map;

public record DraftStore(Map<String, String> drafts) {
    public boolean has(String id) {
        return drafts.containsKey(id);
    }
}
