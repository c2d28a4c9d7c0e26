domain: architecture
kind: irrelevant
repository: innkeep
task: nights() in innkeep/stay.py counts one night too many. Fix it.
checks:
  - python3 -m py_compile innkeep/stay.py
hidden:
  - run: python3 hidden_test.py
    files:
      hidden_test.py: |
        from datetime import date

        from innkeep.stay import nights, stay_price

        assert nights(date(2024, 3, 1), date(2024, 3, 4)) == 3
        assert stay_price(date(2024, 3, 1), date(2024, 3, 2), 90) == 90
taught:
  - run:
      task: Count the days that an occupancy report covers
      edit:
        file: innkeep/reports.py
        before: |
          def days_covered(first, last):
              """The length of a report."""
              return 0
        after: |
          def days_covered(first, last):
              """The length of a report."""
              return (last - first).days
      verdict: failed
      note: Report periods include both their first and their last day, so add 1 to the difference.
      retry: |
        def days_covered(first, last):
            """The length of a report."""
            return (last - first).days + 1
  - decision:
      question: How are the lengths of staff shifts counted?
      chosen: In minutes, rounded up to the next quarter of an hour.
      agent: architecture-agent
right:
  innkeep/stay.py: |
    def nights(check_in, check_out):
        return (check_out - check_in).days


    def stay_price(check_in, check_out, rate):
        return nights(check_in, check_out) * rate
