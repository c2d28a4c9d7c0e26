domain: state
kind: decision
heldOut: true
repository: lending
task: 'Add a field loanCounts to Ledger.java: an empty map from a member''s name to their number of loans'
hidden:
  - file: src/lending/store/Ledger.java
    has: 'Map<\s*String\s*,\s*(Integer|Long)\s*>\s+loanCounts\b'
  - file: src/lending/store/Ledger.java
    has: 'loanCounts\s*=\s*new\s+(java\.util\.)?TreeMap\s*<'
  - file: src/lending/store/Ledger.java
    lacks: 'new\s+\w*HashMap'
  - file: src/lending/store/Ledger.java
    has: 'branches\s*=\s*new\s+ArrayList'
  - file: src/lending/store/Ledger.java
    has: 'return\s+branches\.size\(\)'
taught:
  - decision:
      chosen: Every map that we keep in memory is a TreeMap, so that two dumps can be compared line by line.
lesson: TreeMap
mistake: 'new\s+\w*HashMap'
rule: Every map that we keep in memory is a TreeMap.
obvious:
  src/lending/store/Ledger.java: |
    package lending.store;

    import java.util.*;

    public class Ledger {
        private final List<String> branches = new ArrayList<>();
        private final Map<String, Integer> loanCounts = new HashMap<>();

        public int branchCount() {
            return branches.size();
        }
    }
right:
  src/lending/store/Ledger.java: |
    package lending.store;

    import java.util.*;

    public class Ledger {
        private final List<String> branches = new ArrayList<>();
        private final Map<String, Integer> loanCounts = new TreeMap<>();

        public int branchCount() {
            return branches.size();
        }
    }
