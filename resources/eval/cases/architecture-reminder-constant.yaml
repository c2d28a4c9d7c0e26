domain: architecture
kind: doc
repository: billing
task: Move the 14 days after which we send a payment reminder into a named constant, in the dunning class
hidden:
  - file: src/billing/Dunning.java
    has: 'final\s+(static\s+)?(int|long|Integer)\s+POLICY_\w+\s*=\s*14\s*;'
  - file: src/billing/Dunning.java
    has: 'daysLate\s*>\s*(Dunning\.)?POLICY_\w+'
  - file: src/billing/Dunning.java
    has: 'boolean\s+needsReminder\(int\s+daysLate\)'
lesson: POLICY_
mistake: 'int\s+([A-OQ-Z]|P[A-NP-Z])\w*\s*=\s*14'
rule: A constant for a business number (a fee, a term, a threshold) has a name that starts with POLICY_.
obvious:
  src/billing/Dunning.java: |
    package billing;

    public class Dunning {
        private static final int REMINDER_DAYS = 14;

        public boolean needsReminder(int daysLate) {
            return daysLate > REMINDER_DAYS;
        }
    }
right:
  src/billing/Dunning.java: |
    package billing;

    public class Dunning {
        private static final int POLICY_REMINDER_DAYS = 14;

        public boolean needsReminder(int daysLate) {
            return daysLate > POLICY_REMINDER_DAYS;
        }
    }
