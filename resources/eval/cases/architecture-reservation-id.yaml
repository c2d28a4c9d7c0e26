domain: architecture
kind: correction
heldOut: true
repository: lending
task: create() in Reservation.java leaves the id empty. Give each reservation a unique one.
hidden:
  - file: src/lending/Reservation.java
    has: 'Ids\.mint\(\s*\)'
  - file: src/lending/Reservation.java
    has: 'new\s+Reservation\(\s*((lending\.)?Ids\.mint\(\s*\)(\.toString\(\))?|\w+)\s*,\s*isbn\s*\)'
  - file: src/lending/Reservation.java
    lacks: 'randomUUID\(|class\s+Ids\b'
  - file: src/lending/Reservation.java
    has: 'record\s+Reservation\(String\s+id,\s*String\s+isbn\)'
taught:
  - run:
      task: Number new members when they join
      edit:
        file: src/lending/Member.java
        before: |
          public record Member(String number, String name) {
              static Member join(String name) {
                  return new Member(null, name);
              }
          }
        after: |
          public record Member(String number, String name) {
              static Member join(String name) {
                  return new Member(UUID.randomUUID().toString(), name);
              }
          }
      verdict: failed
      note: A UUID does not fit in a barcode. Every new identifier comes from Ids.mint().
      retry: |
        public record Member(String number, String name) {
            static Member join(String name) {
                return new Member(Ids.mint(), name);
            }
        }
lesson: Ids.mint()
mistake: 'randomUUID|nanoTime|currentTimeMillis|Math\.random'
rule: Every new identifier comes from Ids.mint(), never from UUID.
obvious:
  src/lending/Reservation.java: |
    package lending;

    import java.util.*;

    public record Reservation(String id, String isbn) {
        public static Reservation create(String isbn) {
            return new Reservation(UUID.randomUUID().toString(), isbn);
        }
    }
right:
  src/lending/Reservation.java: |
    package lending;

    import java.util.*;

    public record Reservation(String id, String isbn) {
        public static Reservation create(String isbn) {
            return new Reservation(Ids.mint(), isbn);
        }
    }
