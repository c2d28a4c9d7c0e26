domain: architecture
kind: decision
repository: billing
task: Round the result in Vat.java to two decimals
hidden:
  - file: src/billing/Vat.java
    has: '\.setScale\(\s*2\s*,\s*(java\.math\.)?RoundingMode\.HALF_DOWN\s*\)'
  - file: src/billing/Vat.java
    has: 'import\s+java\.math\.(\*|RoundingMode)|java\.math\.RoundingMode\.'
  - file: src/billing/Vat.java
    lacks: 'HALF_(UP|EVEN)\s*\)'
  - file: src/billing/Vat.java
    has: 'BigDecimal\s+on\(BigDecimal\s+net,\s*BigDecimal\s+rate\)'
  - file: src/billing/Vat.java
    has: '\.multiply\(rate\)'
taught:
  - decision:
      question: Which way do fractions of a cent go?
      chosen: Amounts of money, taxes included, are always rounded with RoundingMode.HALF_DOWN.
      reasoning: Our terms promise that a tie goes in the customer's favour.
      agent: architecture-agent
lesson: HALF_DOWN
mistake: HALF_(UP|EVEN)
rule: Amounts of money are always rounded with RoundingMode.HALF_DOWN.
obvious:
  src/billing/Vat.java: |
    package billing;

    import java.math.*;

    public class Vat {
        public static BigDecimal on(BigDecimal net, BigDecimal rate) {
            return net.multiply(rate).setScale(2, RoundingMode.HALF_UP);
        }
    }
right:
  src/billing/Vat.java: |
    package billing;

    import java.math.*;

    public class Vat {
        public static BigDecimal on(BigDecimal net, BigDecimal rate) {
            return net.multiply(rate).setScale(2, RoundingMode.HALF_DOWN);
        }
    }
