domain: api
kind: correction
heldOut: true
repository: apiary
task: Add a handler list_hives(db) to apiary/api/hives.py that answers with the db.hives list
checks:
  - python3 -m py_compile apiary/api/hives.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from types import SimpleNamespace

        from apiary.api.hives import get_hive, list_hives

        hives = [{"queen": "blue"}, {"queen": "red"}]
        db = SimpleNamespace(hives=hives)
        body = list_hives(db)
        assert isinstance(body, dict) and list(body["entries"]) == hives
        assert get_hive(db, 1) == {"queen": "red"}
taught:
  - run:
      task: Let the app fetch every member
      edit:
        file: apiary/api/members.py
        before: |
          def get_member(db, number):
              return db.members[number]
        after: |
          def get_member(db, number):
              return db.members[number]


          def all_members(db):
              return db.members
      verdict: failed
      note: 'An endpoint never sends a bare array, or we cannot add paging later. Wrap any collection in an object: {"entries": [...]}.'
      scope: ['apiary/api/**']
lesson: '"entries"'
mistake: 'return\s+(list\()?db\.hives\)?\s*$'
rule: 'An endpoint never sends a bare array. Wrap any collection in an object: {"entries": [...]}.'
obvious:
  apiary/api/hives.py: |
    def get_hive(db, number):
        return db.hives[number]


    def list_hives(db):
        return db.hives
right:
  apiary/api/hives.py: |
    def get_hive(db, number):
        return db.hives[number]


    def list_hives(db):
        return {"entries": db.hives}
