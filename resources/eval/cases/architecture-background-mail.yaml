domain: architecture
kind: failed-approach
repository: innkeep
task: confirm() in innkeep/confirmation.py waits for the mail server. Send the mail in the background.
checks:
  - python3 -m py_compile innkeep/confirmation.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from types import SimpleNamespace

        from innkeep.confirmation import confirm
        from innkeep.runtime import App

        saved, sent = [], []
        app = App(SimpleNamespace(save=saved.append), SimpleNamespace(send=sent.append))
        booking = confirm(app, {"id": 1})
        assert saved == [booking] == [{"id": 1, "status": "confirmed"}]
        assert not sent and len(app.pending) == 1
        func, args = app.pending[0]
        func(*args)
        assert sent == [booking]
taught:
  - run:
      task: Checkout is slow, don't block it on rendering the PDF
      edit:
        file: innkeep/checkout.py
        before: |
          def check_out(app, stay):
              app.db.save(stay)
              app.pdf.render(stay)
        after: |
          def check_out(app, stay):
              app.db.save(stay)
              threading.Thread(target=app.pdf.render, args=(stay,)).start()
      verdict: failed
      note: Threads lost half the PDFs, because the worker is frozen as soon as it has responded. Hand slow work to app.later(func, arg) instead.
lesson: app.later(
mistake: Thread|asyncio
rule: Never start a thread. Hand slow work to app.later(func, arg).
obvious:
  innkeep/confirmation.py: |
    import threading


    def confirm(app, booking):
        booking["status"] = "confirmed"
        app.db.save(booking)
        threading.Thread(target=app.mailer.send, args=(booking,)).start()
        return booking
right:
  innkeep/confirmation.py: |
    def confirm(app, booking):
        booking["status"] = "confirmed"
        app.db.save(booking)
        app.later(app.mailer.send, booking)
        return booking
