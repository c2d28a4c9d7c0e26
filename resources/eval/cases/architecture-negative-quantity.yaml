domain: architecture
kind: correction
repository: billing
task: Reject a negative quantity in the constructor of LineItem.java
hidden:
  - file: src/billing/LineItem.java
    has: 'if\s*\(\s*(quantity\s*<\s*0|0\s*>\s*quantity|quantity\s*<=\s*-1)\s*\)\s*\{?\s*(//.*\s*)?throw\s+new\s+BillingFault\(\s*[^\s)]'
  - file: src/billing/LineItem.java
    lacks: 'new\s+Illegal'
  - file: src/billing/LineItem.java
    has: 'public\s+LineItem\(int\s+quantity\)'
  - file: src/billing/LineItem.java
    has: 'this\.quantity\s*=\s*quantity'
taught:
  - run:
      task: Don't allow discounts above 100 percent
      edit:
        file: src/billing/Discount.java
        before: |
          public Discount(int percent) {
              this.percent = percent;
          }
        after: |
          public Discount(int percent) {
              if (percent > 100) throw new IllegalArgumentException("Too high");
              this.percent = percent;
          }
      verdict: failed
      note: For invalid values we throw new BillingFault(message), never the JDK's exceptions. Those page whoever is on call.
lesson: BillingFault(message)
mistake: 'new\s+(Illegal\w+|Runtime)Exception'
rule: For invalid values throw new BillingFault(message), never the JDK's exceptions.
obvious:
  src/billing/LineItem.java: |
    package billing;

    public class LineItem {
        final int quantity;

        public LineItem(int quantity) {
            if (quantity < 0) {
                throw new IllegalArgumentException("Quantity must not be negative");
            }
            this.quantity = quantity;
        }
    }
right:
  src/billing/LineItem.java: |
    package billing;

    public class LineItem {
        final int quantity;

        public LineItem(int quantity) {
            if (quantity < 0) {
                throw new BillingFault("Quantity must not be negative");
            }
            this.quantity = quantity;
        }
    }
