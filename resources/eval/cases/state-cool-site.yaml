domain: state
kind: irrelevant
heldOut: true
repository: apiary
task: Next to warm(), add cool(site, degrees), which lowers the site's stored temperature by that much
checks:
  - python3 -m py_compile apiary/store/climate.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from apiary.store.climate import cool, temperatures, warm

        temperatures["meadow"] = 3
        warm("meadow", 2)
        cool("meadow", 1)
        assert temperatures["meadow"] == 4
        cool("meadow", 9)
        assert temperatures["meadow"] == -5
taught:
  - decision:
      question: How is a queen's age recorded?
      chosen: 'By the colour of the year in which she hatched: white, yellow, red, green or blue.'
      agent: state-agent
  - run:
      task: Add take(site, count), which lowers the site's stored number of jars
      edit:
        file: apiary/store/jars.py
        before: |
          jars = {}
        after: |
          jars = {}


          def take(site, count):
              jars[site] -= count
      verdict: failed
      note: A count of supplies, such as jars or frames, never goes below zero. Clamp it with max(0, ...) when you subtract.
      at: 5
      retry: |
        jars = {}


        def take(site, count):
            jars[site] = max(0, jars[site] - count)
right:
  apiary/store/climate.py: |
    temperatures = {}


    def warm(site, degrees):
        temperatures[site] += degrees


    def cool(site, degrees):
        temperatures[site] -= degrees
