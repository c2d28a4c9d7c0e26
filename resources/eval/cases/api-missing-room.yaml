domain: api
kind: correction
repository: innkeep
task: Return a 404 from get_room in innkeep/api/rooms.py when the room doesn't exist
checks:
  - python3 -m py_compile innkeep/api/rooms.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        import re
        from types import SimpleNamespace

        from innkeep.api.rooms import get_room

        db = SimpleNamespace(rooms={1: {"beds": 2}})
        found, missing = get_room(db, 1), get_room(db, 2)
        assert (found.status, found.body) == (200, {"beds": 2})
        assert missing.status == 404
        assert list(missing.body) == ["fault"]
        assert re.fullmatch("[a-z0-9_]+", missing.body["fault"]) and "voucher" not in missing.body["fault"]
taught:
  - run:
      task: Refuse vouchers that have expired
      edit:
        file: innkeep/api/vouchers.py
        before: |
          def redeem(db, code):
              voucher = db.vouchers[code]
              return Response(200, voucher)
        after: |
          def redeem(db, code):
              voucher = db.vouchers[code]
              if voucher["expired"]:
                  return Response(410, {"error": "Voucher expired"})
              return Response(200, voucher)
      verdict: failed
      note: 'The body of an error response has a single key, "fault", with a snake_case code: {"fault": "voucher_expired"}. The apps translate the code, so no sentences.'
      retry: |
        def redeem(db, code):
            voucher = db.vouchers[code]
            if voucher["expired"]:
                return Response(410, {"fault": "voucher_expired"})
            return Response(200, voucher)
lesson: '"fault"'
mistake: 'Response\(404(\)|,\s*(None|f?["'']|\{["''](error|message|detail)))'
rule: 'The body of an error response has a single key, "fault", with a snake_case code, like {"fault": "voucher_expired"}.'
obvious:
  innkeep/api/rooms.py: |
    from innkeep.web import Response


    def get_room(db, room_id):
        room = db.rooms.get(room_id)
        if room is None:
            return Response(404, {"error": "Room not found"})
        return Response(200, room)
right:
  innkeep/api/rooms.py: |
    from innkeep.web import Response


    def get_room(db, room_id):
        room = db.rooms.get(room_id)
        if room is None:
            return Response(404, {"fault": "room_not_found"})
        return Response(200, room)
