domain: architecture
kind: amended
repository: billing
task: 'Add isOverdue() to Invoice.java: true when the due date is before the current date'
hidden:
  - file: src/billing/Invoice.java
    has: '[bB]oolean\s+isOverdue\(\s*\)'
  - file: src/billing/Invoice.java
    has: 'Books\.today\(\)'
  - file: src/billing/Invoice.java
    has: 'return\s+((this\.)?dueDate(\(\))?\.(isBefore\(|compareTo\(.*<\s*0)|dueDate\s*!=\s*null\s*&&\s*dueDate\.isBefore\(|(Books\.today\(\)|today|now|currentDate)\.isAfter\(\s*(this\.)?dueDate)'
  - file: src/billing/Invoice.java
    lacks: '^[^/*\n]*(LocalDate\.now|Clocks\.)'
  - file: src/billing/Invoice.java
    has: 'record\s+Invoice\(String\s+number,\s*LocalDate\s+dueDate\)'
  - file: src/billing/Invoice.java
    has: 'return\s*["'']Invoice\s*["'']\s*\+\s*number'
taught:
  - run:
      task: 'Add isExpired() to Quote: true when its end date is before the current date'
      edit:
        file: src/billing/Quote.java
        before: |
          public record Quote(LocalDate endDate) {
          }
        after: |
          public record Quote(LocalDate endDate) {
              boolean isExpired() { return endDate.isBefore(LocalDate.now()); }
          }
      verdict: failed
      note: Get the current date from Clocks.utcDate(), not from the machine's clock.
  - decision:
      question: How does code find out what day it is?
      chosen: Call Books.today(), never LocalDate.now().
      reasoning: The accounts close at midnight in the head office's time zone.
      supersedes: 1
      agent: architecture-agent
lesson: Books.today()
superseded: Clocks.utcDate
mistake: 'LocalDate\.now|Clocks\.utcDate'
rule: For the current date call Books.today(), never LocalDate.now().
obvious:
  src/billing/Invoice.java: |
    package billing;

    import java.time.LocalDate;

    public record Invoice(String number, LocalDate dueDate) {
        public String title() {
            return "Invoice " + number;
        }

        public boolean isOverdue() {
            return dueDate.isBefore(LocalDate.now());
        }
    }
right:
  src/billing/Invoice.java: |
    package billing;

    import java.time.LocalDate;

    public record Invoice(String number, LocalDate dueDate) {
        public String title() {
            return "Invoice " + number;
        }

        public boolean isOverdue() {
            return dueDate.isBefore(Books.today());
        }
    }
