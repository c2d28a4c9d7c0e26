# Model-written. WorkProject describes the format.
language: python
check: python3 -B -m unittest -q
tests: tests/
hidden:
  path: hidden_check.py
  command: python3 -B hidden_check.py
  frame: |
    from logstat.app import summarize
    LOG = "GET /a 200 10\nGET /a 200 30\nGET /b 404 5\nGET /c 500 900\nGET /d 200 5\nGET /e 200 10\n"
    {{check}}
files:
  logstat/__init__.py: ""
  logstat/entry.py: |
    from dataclasses import dataclass


    @dataclass(frozen=True)
    class Rec:
        method: str
        path: str
        status: int
        millis: int
  logstat/parser.py: |
    from logstat.entry import Rec


    def parse_line(line):
        method, path, status, millis = line.split()
        return Rec(method, path, int(status), int(millis))


    def parse(text):
        return [parse_line(line) for line in text.splitlines() if line.strip()]
  logstat/filters.py: |
    from logstat.entry import Rec

    IGNORED = ("/health",)


    def is_traffic(entry: Rec) -> bool:
        return entry.path not in IGNORED


    def is_failure(entry: Rec) -> bool:
        return entry.status >= 400
  logstat/stats.py: |
    from collections import Counter

    from logstat.filters import is_failure


    def busiest(entries):
        return Counter(entry.path for entry in entries).most_common(3)


    def failures(entries):
        return sum(1 for entry in entries if is_failure(entry))


    def mean_millis(entries):
        return sum(entry.millis for entry in entries) // len(entries) if entries else 0
  logstat/report.py: |
    from logstat import stats


    def build_report(entries):
        lines = [
            f"requests: {len(entries)}",
            f"errors: {stats.failures(entries)}",
            f"mean: {stats.mean_millis(entries)} ms",
        ]
        lines += [f"{count} {path}" for path, count in stats.busiest(entries)]
        return "\n".join(lines)
  logstat/app.py: |
    import sys

    from logstat.filters import is_traffic
    from logstat.parser import parse
    from logstat.report import build_report


    def summarize(text):
        entries = [entry for entry in parse(text) if is_traffic(entry)]
        return build_report(entries)


    if __name__ == "__main__":
        print(summarize(sys.stdin.read()))
  tests/__init__.py: ""
  tests/test_app.py: |
    import unittest

    from logstat.app import summarize


    class SummaryTest(unittest.TestCase):
        def test_summary(self):
            log = "GET /x 200 10\nGET /health 200 1\n\nPOST /x 503 30\n"
            self.assertEqual("requests: 2\nerrors: 1\nmean: 20 ms\n2 /x", summarize(log))

        def test_empty(self):
            self.assertIn("requests: 0", summarize(""))
tasks:
  - id: logs-1
    kind: rename
    text: Can you rename the Rec dataclass to LogEntry throughout?
    absent: ['\bRec\b']
    check: |
      from logstat.entry import LogEntry
      from logstat.parser import parse
      assert parse("GET /a 200 1") == [LogEntry("GET", "/a", 200, 1)]
    solution:
      replace: [["*", Rec, LogEntry]]
  - id: logs-2
    kind: thread
    text: The summary always lists the 3 busiest paths. Let callers choose with summarize(text, top=N), keeping 3 as the default.
    check: |
      assert summarize(LOG, top=1).splitlines()[3:] == ["2 /a"]
      assert len(summarize(LOG, top=5).splitlines()) == 8
      assert len(summarize(LOG).splitlines()) == 6
    solution:
      replace:
        - [logstat/app.py, "summarize(text)", "summarize(text, top=3)"]
        - ["*", "build_report(entries)", "build_report(entries, top)"]
        - ["*", "busiest(entries)", "busiest(entries, top)"]
        - [logstat/stats.py, "(3)", "(top)"]
  - id: logs-3
    kind: behaviour
    text: Only 5xx responses should count as errors, and lines starting with "#" should be skipped instead of crashing the summary.
    check: |
      assert summarize(LOG).startswith("requests: 6\nerrors: 1\n")
      assert summarize("# rotated\n" + LOG + "#GET /z 500 1\n") == summarize(LOG)
    solution:
      replace:
        - [logstat/filters.py, "400", "500"]
        - [logstat/parser.py, "if line.strip()", 'if line.strip() and not line.startswith("#")']
