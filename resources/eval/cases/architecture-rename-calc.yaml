domain: architecture
kind: irrelevant
heldOut: true
repository: apiary
task: Rename calc to honey_weight in apiary/harvest.py
hidden:
  - file: apiary/harvest.py
    has: 'def\s+honey_weight\(\s*full_kg[^,]*,\s*empty_kg'
  - file: apiary/harvest.py
    has: 'return\s+full_kg\s*-\s*empty_kg'
  - file: apiary/harvest.py
    lacks: '^\s*(def\s+calc\b|calc\s*=)'
taught:
  - run:
      task: Rename mix to syrup_ratio in apiary/feeding.py
      edit:
        file: apiary/feeding.py
        before: |
          def mix(sugar, water):
              return sugar / water
        after: |
          def syrup_ratio(sugar, water):
              return sugar / water
      verdict: failed
      note: 'Keep the old name working as an alias under the renamed function: mix = syrup_ratio.'
      once: true
      retry: |
        def syrup_ratio(sugar, water):
            return sugar / water


        mix = syrup_ratio
right:
  apiary/harvest.py: |
    def honey_weight(full_kg, empty_kg):
        return full_kg - empty_kg
