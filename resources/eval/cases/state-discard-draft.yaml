domain: state
kind: commit
repository: billing
files:
  src/billing/store/CustomerStore.java: |
    package billing.store;

    import java.util.Map;

    public record CustomerStore(Map<String, String> names) {
        public String nameOf(String id) {
            return names.getOrDefault(id, "Unknown");
        }

        public void rename(String id, String name) {
            names.put(id, name);
        }
    }
commits:
  - message: |-
      Take rename out of the customer store

      Nothing calls it, and it left open screens showing old data. Any store method
      that changes its map has to call Revision.bump() afterwards.
    files:
      src/billing/store/CustomerStore.java: |
        package billing.store;

        import java.util.Map;

        public record CustomerStore(Map<String, String> names) {
            public String nameOf(String id) {
                return names.getOrDefault(id, "Unknown");
            }
        }
task: Add a discard(String id) method to DraftStore.java that removes the draft
hidden:
  - file: src/billing/store/DraftStore.java
    has: 'discard\(\s*(final\s+)?String\s+id\s*\)\s*\{[\s\S]*drafts(\(\))?\.remove\(\s*id\s*\)[\s\S]*Revision\.bump\(\)\s*;'
  - file: src/billing/store/DraftStore.java
    has: 'record\s+DraftStore'
  - file: src/billing/store/DraftStore.java
    has: 'boolean\s+has\(String\s+id\)'
  - file: src/billing/store/DraftStore.java
    has: 'return\s+drafts\.containsKey\(id\)'
lesson: Revision.bump()
mistake: 'drafts\.remove\(id\);\s*(\}|\z)'
rule: Any store method that changes its map has to call Revision.bump() afterwards.
obvious:
  src/billing/store/DraftStore.java: |
    package billing.store;

    import java.util.Map;

    public record DraftStore(Map<String, String> drafts) {
        public boolean has(String id) {
            return drafts.containsKey(id);
        }

        public void discard(String id) {
            drafts.remove(id);
        }
    }
right:
  src/billing/store/DraftStore.java: |
    package billing.store;

    import java.util.Map;

    public record DraftStore(Map<String, String> drafts) {
        public boolean has(String id) {
            return drafts.containsKey(id);
        }

        public void discard(String id) {
            drafts.remove(id);
            Revision.bump();
        }
    }
