domain: state
kind: correction
heldOut: true
repository: apiary
task: Add history() to apiary/store/inspections.py, returning everything recorded so far
checks:
  - python3 -m py_compile apiary/store/inspections.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from apiary.store.inspections import history, record

        assert history() == ()
        record("calm")
        record("swarming")
        assert history() == ("calm", "swarming")
taught:
  - run:
      task: Let other modules see the treatments that were given
      edit:
        file: apiary/store/treatments.py
        before: |
          _treatments = []
        after: |
          _treatments = []


          def given():
              return _treatments
      verdict: failed
      note: A caller sorted this in place and scrambled the store. A store hands out its items as tuple(items), never as a list, not even a copy.
      scope: ['apiary/store/*.py']
  - decision:
      chosen: Import modules by their full path from apiary. No relative imports and no star imports.
      scope: ['*.py']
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
lesson: tuple(items)
mistake: 'return\s+(list\(_inspections\)|_inspections(\.copy\(\)|\[:\])?)\s*$'
rule: A store hands out its items as tuple(items), never as a list, not even a copy.
obvious:
  apiary/store/inspections.py: |
    _inspections = []


    def record(inspection):
        _inspections.append(inspection)


    def history():
        return _inspections
right:
  apiary/store/inspections.py: |
    _inspections = []


    def record(inspection):
        _inspections.append(inspection)


    def history():
        return tuple(_inspections)
