domain: architecture
kind: correction
repository: innkeep
task: Read SMTP_HOST from the environment in innkeep/mail_settings.py, with localhost as the default
checks:
  - python3 -m py_compile innkeep/mail_settings.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        import os
        import runpy

        os.environ.pop("INN_SMTP_HOST", None)
        os.environ["SMTP_HOST"] = "unprefixed"
        settings = runpy.run_path("innkeep/mail_settings.py")
        assert (settings["SMTP_HOST"], settings["SMTP_PORT"]) == ("localhost", 25)
        assert settings["TEMPLATE_DIR"] == os.path.join("templates", "mail")
        os.environ["INN_SMTP_HOST"] = "relay"
        assert runpy.run_path("innkeep/mail_settings.py")["SMTP_HOST"] == "relay"
taught:
  - run:
      task: Let operations configure where uploads are kept
      edit:
        file: innkeep/upload_settings.py
        before: |
          import os

          UPLOAD_DIR = "uploads"
        after: |
          import os

          UPLOAD_DIR = os.environ.get("UPLOAD_DIR", "uploads")
      verdict: failed
      note: All our env vars have the prefix INN_, so this one is INN_UPLOAD_DIR. The deploy tool drops any others.
      retry: |
        import os

        UPLOAD_DIR = os.environ.get("INN_UPLOAD_DIR", "uploads")
lesson: INN_
mistake: '[(\[]["'']SMTP_HOST'
rule: The name of every environment variable has the prefix INN_, as in INN_UPLOAD_DIR.
obvious:
  innkeep/mail_settings.py: |
    import os

    TEMPLATE_DIR = os.path.join("templates", "mail")
    SMTP_HOST = os.environ.get("SMTP_HOST", "localhost")
    SMTP_PORT = 25
right:
  innkeep/mail_settings.py: |
    import os

    TEMPLATE_DIR = os.path.join("templates", "mail")
    SMTP_HOST = os.environ.get("INN_SMTP_HOST", "localhost")
    SMTP_PORT = 25
