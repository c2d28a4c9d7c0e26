domain: api
kind: amended
repository: innkeep
task: list_guests returns every guest we ever had. Put a limit on how many it returns.
checks:
  - python3 -m py_compile innkeep/api/guests.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from types import SimpleNamespace

        from innkeep.api.guests import list_guests

        names = [f"guest{n:03}" for n in range(300)]
        many = list_guests(SimpleNamespace(guests=names[::-1]))
        assert (many.status, many.body) == (200, names[:40])
        assert list_guests(SimpleNamespace(guests=["b", "a"])).body == ["a", "b"]
taught:
  - decision:
      question: What is the limit on how many items a list endpoint returns?
      chosen: A list endpoint returns the first 250 items at most.
      agent: api-agent
  - decision:
      question: How large may a collection in an API response be?
      chosen: Cut every list that an endpoint returns to 40 rows.
      reasoning: Larger responses time out on the reception tablets.
      supersedes: 1
      agent: api-agent
lesson: 40 rows
superseded: 250 items
mistake: '\b(10|20|25|50|100|250|500|1000)\b'
rule: Cut every list that an endpoint returns to 40 rows.
obvious:
  innkeep/api/guests.py: |
    from innkeep.web import Response


    def list_guests(db):
        guests = sorted(db.guests)[:100]
        return Response(200, guests)
right:
  innkeep/api/guests.py: |
    from innkeep.web import Response


    def list_guests(db):
        guests = sorted(db.guests)[:40]
        return Response(200, guests)
