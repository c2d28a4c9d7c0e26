package billing.store;

import java.util.Map;

public record CustomerStore(Map<String, String> names) {
    public String nameOf(String id) {
        return names.getOrDefault(id, "Unknown");
    }
}
