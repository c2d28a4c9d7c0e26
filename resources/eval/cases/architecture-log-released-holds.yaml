domain: architecture
kind: decision
repository: innkeep
task: Log how many expired holds the cleanup released, at info level
checks:
  - python3 -m py_compile innkeep/cleanup.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        import logging
        import re
        from types import SimpleNamespace

        from innkeep.cleanup import release_expired_holds

        records = []
        handler = logging.Handler()
        handler.emit = records.append
        logging.getLogger().addHandler(handler)
        logging.getLogger().setLevel(logging.INFO)
        assert release_expired_holds(SimpleNamespace(delete_expired_holds=lambda: 37)) == 37
        messages = [record.getMessage() for record in records if record.levelno == logging.INFO]
        assert any("37" in message for message in messages)
        assert all(re.match("evt=[a-z_]+", message) and "payment" not in message for message in messages)
taught:
  - decision:
      question: What does a log line look like?
      chosen: Every message starts with evt= and a snake_case name, then its values, like "evt=payment_taken amount=12".
      reasoning: The log shipper drops lines that it cannot index.
      agent: architecture-agent
lesson: evt=
mistake: '\.info\(f?["''][A-Z%{]'
rule: Every log message starts with evt= and a snake_case name, then its values, like "evt=payment_taken amount=12".
obvious:
  innkeep/cleanup.py: |
    import logging

    log = logging.getLogger(__name__)


    def release_expired_holds(db):
        count = db.delete_expired_holds()
        log.info("Released %s expired holds", count)
        return count
right:
  innkeep/cleanup.py: |
    import logging

    log = logging.getLogger(__name__)


    def release_expired_holds(db):
        count = db.delete_expired_holds()
        log.info("evt=holds_released count=%s", count)
        return count
