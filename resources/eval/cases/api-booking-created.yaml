domain: api
kind: decision
repository: innkeep
task: Include the booking's created_at datetime in booking_json (innkeep/api/serializers.py)
checks:
  - python3 -m py_compile innkeep/api/serializers.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from datetime import datetime, timezone
        from types import SimpleNamespace

        from innkeep.api.serializers import booking_json

        created = datetime(2024, 1, 1, tzinfo=timezone.utc)
        body = booking_json(SimpleNamespace(id=3, room="12A", created_at=created))
        assert body == {"id": 3, "room": "12A", "created_at": 1704067200}
        assert isinstance(body["created_at"], int)
taught:
  - decision:
      question: How are dates and times sent in API responses?
      chosen: 'As whole seconds since the epoch: int(value.timestamp()). Never as ISO strings.'
      reasoning: The door locks' firmware cannot parse them.
      agent: api-agent
lesson: .timestamp()
mistake: 'isoformat|strftime|:\s*booking\.created_at\s*,?\s*$'
rule: 'API responses give dates and times as whole seconds since the epoch: int(value.timestamp()).'
obvious:
  innkeep/api/serializers.py: |
    def booking_json(booking):
        return {
            "id": booking.id,
            "room": booking.room,
            "created_at": booking.created_at.isoformat(),
        }
right:
  innkeep/api/serializers.py: |
    def booking_json(booking):
        return {
            "id": booking.id,
            "room": booking.room,
            "created_at": int(booking.created_at.timestamp()),
        }
