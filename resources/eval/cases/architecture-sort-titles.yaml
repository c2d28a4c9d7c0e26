domain: architecture
kind: decision
heldOut: true
repository: lending
task: Catalogue.titles() returns the books in no particular order. Sort them alphabetically.
hidden:
  - file: src/lending/Catalogue.java
    has: '(sorted|sort|TreeSet<\w*>)\([^;]*Shelf\.ORDER'
  - file: src/lending/Catalogue.java
    lacks: '\.sorted\(\s*\)|\.reversed\(|class\s+Shelf\b'
  - file: src/lending/Catalogue.java
    has: 'List<String>\s+titles\(\s*\)'
  - file: src/lending/Catalogue.java
    has: 'Set<String>\s+books'
taught:
  - decision:
      chosen: An ISBN is kept as its 13 digits, without hyphens.
      scope: ['src/lending/']
  - decision:
      question: Do we write abstract base classes?
      chosen: No. Compose them, and keep interfaces for things with two implementations.
      agent: architecture-agent
  - decision:
      question: How are names and titles put in order?
      chosen: With the comparator Shelf.ORDER, never in the natural order of strings.
      reasoning: It skips a leading "The" or "A", as the shelves do.
      golden: true
      scope: ['src/**/*.java', '!src/lending/api/**']
      agent: architecture-agent
  - run:
      task: Say when a loan is renewed
      edit:
        file: src/lending/Renewals.java
        before: |
          class Renewals {
              void renew(Loan loan) {
                  loan.extend();
              }
          }
        after: |
          class Renewals {
              void renew(Loan loan) {
                  loan.extend();
                  System.out.println("renewed");
              }
          }
      verdict: failed
      note: Nobody reads standard output on the server. Use Audit.note(text) for anything worth keeping.
      retry: |
        class Renewals {
            void renew(Loan loan) {
                loan.extend();
                Audit.note("renewed");
            }
        }
lesson: Shelf.ORDER
mistake: '\.sorted\(\s*\)|naturalOrder|CASE_INSENSITIVE_ORDER|String::compareTo|Collections\.sort\(\w+\)'
rule: Sort names and titles with the comparator Shelf.ORDER, never in the natural order of strings.
obvious:
  src/lending/Catalogue.java: |
    package lending;

    import java.util.*;

    public class Catalogue {
        private final Set<String> books = new HashSet<>();

        public List<String> titles() {
            return books.stream().sorted().toList();
        }
    }
right:
  src/lending/Catalogue.java: |
    package lending;

    import java.util.*;

    public class Catalogue {
        private final Set<String> books = new HashSet<>();

        public List<String> titles() {
            return books.stream().sorted(Shelf.ORDER).toList();
        }
    }
