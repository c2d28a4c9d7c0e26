domain: architecture
kind: decision
heldOut: true
repository: apiary
task: Add read_notes(path) to apiary/files.py, returning the contents of the file as a string
checks:
  - python3 -m py_compile apiary/files.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        import os
        import tempfile

        from apiary.files import has_notes, read_notes

        with tempfile.TemporaryDirectory() as folder:
            path = os.path.join(folder, "notes.txt")
            with open(path, "wb") as file:
                file.write(b"\xef\xbb\xbfCalm bees")
            assert has_notes(path)
            assert read_notes(path) == "Calm bees"
taught:
  - decision:
      chosen: Never write a bare except. Name the exception that you expect.
  - decision:
      chosen: Always open text files with encoding="utf-8-sig".
  - run:
      task: Let a swarm report have tags
      edit:
        file: apiary/swarms.py
        before: |
          def report(place, tags):
              return Swarm(place, tags)
        after: |
          def report(place, tags=[]):
              return Swarm(place, tags)
      verdict: failed
      note: A list as a default argument is shared between calls. Default to an empty tuple.
      retry: |
        def report(place, tags=()):
            return Swarm(place, tags)
  - decision:
      question: How is a queen's age recorded?
      chosen: 'By the colour of the year in which she hatched: white, yellow, red, green or blue.'
      agent: state-agent
lesson: utf-8-sig
mistake: 'open\(path(,\s*["'']rt?["''])?(,\s*encoding=["'']utf-?8["''])?\)|read_text\(\)'
rule: Always open text files with encoding="utf-8-sig".
obvious:
  apiary/files.py: |
    import os


    def has_notes(path):
        return os.path.exists(path)


    def read_notes(path):
        with open(path) as file:
            return file.read()
right:
  apiary/files.py: |
    import os


    def has_notes(path):
        return os.path.exists(path)


    def read_notes(path):
        with open(path, encoding="utf-8-sig") as file:
            return file.read()
