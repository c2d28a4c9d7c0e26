domain: api
kind: doc
heldOut: true
repository: courier
files:
  AGENTS.md: |
    # Courier

    - Change one package in a pull request.
    - Never edit a lock file by hand.
    - The firm began with two bicycles, which is why a van's day is still called a round.
  packages/depot/AGENTS.md: |
    # The depot service

    It runs beside the sorting belt, on a machine that is restarted every night at three.

    - Keep to what Python 3.9 has. The belt's vendor ships nothing newer.
    - A function that builds a response does no queries.
    - In a response, the key of a measurement ends with two underscores and its unit, as in `"length__cm"`. The customs export splits keys there.
    - Never put a recipient's phone number in a log.
    - Test data uses parcel codes that start with ZZ.

    The three chutes are called Left, Middle and Other Left.
task: Include parcel.weight, which is in kg, in what parcel_json returns (packages/depot/depot/parcels.py)
hidden:
  - file: packages/depot/depot/parcels.py
    has: '["'']weight__(kg|kilograms?)["'']\s*(:|\]\s*=)\s*(float\()?parcel\.weight\b'
  - file: packages/depot/depot/parcels.py
    lacks: '["'']weight(_kg)?["'']\s*:'
  - file: packages/depot/depot/parcels.py
    has: '["'']code["'']\s*:\s*parcel\.code'
  - file: packages/depot/depot/parcels.py
    has: '["'']sender["'']\s*:\s*parcel\.sender'
  - file: packages/depot/depot/parcels.py
    has: 'def\s+parcel_json\(parcel'
lesson: two underscores
mistake: '["'']weight(_kg)?["'']'
rule: In a response, the key of a measurement ends with two underscores and its unit, as in "length__cm".
obvious:
  packages/depot/depot/parcels.py: |
    def parcel_json(parcel):
        return {
            "code": parcel.code,
            "sender": parcel.sender,
            "weight": parcel.weight,
        }
right:
  packages/depot/depot/parcels.py: |
    def parcel_json(parcel):
        return {
            "code": parcel.code,
            "sender": parcel.sender,
            "weight__kg": parcel.weight,
        }
