domain: api
kind: irrelevant
repository: billing
task: CardController.delete should answer 204 instead of 200
hidden:
  - file: src/billing/api/CardController.java
    has: 'cards\.remove\(id\);[^}]*return\s+(204|[\w.]*NO_CONTENT)\s*;'
  - file: src/billing/api/CardController.java
    lacks: 'Erasure|return\s+(200|202|405)'
  - file: src/billing/api/CardController.java
    has: 'int\s+delete\(Set<String>\s*cards,\s*String\s+id\)'
taught:
  - decision:
      question: What does deleting a customer account answer?
      chosen: 202, after calling Erasure.schedule(id). Accounts are erased overnight.
      reasoning: Erasing an account touches seven tables.
      agent: api-agent
  - decision:
      question: Are issued invoices ever deleted?
      chosen: No. Their delete endpoint answers 405, and a credit note cancels them.
      agent: api-agent
right:
  src/billing/api/CardController.java: |
    package billing.api;

    import java.util.Set;

    class CardController {
        int delete(Set<String> cards, String id) {
            cards.remove(id);
            return 204;
        }
    }
