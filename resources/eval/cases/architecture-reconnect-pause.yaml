domain: architecture
kind: doc
heldOut: true
repository: ferry
files:
  AGENTS.md: |
    # Working on the ferry service

    The service covers four ports and five boats. The oldest boat was built in 1974 and has the newest radio.

    - Run gofmt before you commit.
    - Keep a commit's subject under 60 characters.
    - A port is known by its three-letter code, in capitals.
    - To pause, call `idle(duration)` and never time.Sleep, so that tests can skip ahead.
    - Do not start a goroutine that nothing can stop.
    - The winter timetable is data. Never write a season's dates into the code.

    There are no sailings on New Year's Day, which makes it the best day for an upgrade.
task: Reconnect in radio/reconnect.go spins. Wait for the backoff after each failed dial.
hidden:
  - file: radio/reconnect.go
    has: 'for\s[^{]*\{[^}]*\bidle\([^\n]*(backoff|2\s*\*\s*time\.Second)'
  - file: radio/reconnect.go
    lacks: 'time\.(Sleep|After)\(|func\s+idle'
  - file: radio/reconnect.go
    has: 'failures\s*(\+\+|\+=\s*1)'
  - file: radio/reconnect.go
    has: '!dial\(\)'
  - file: radio/reconnect.go
    has: 'func\s+Reconnect\('
taught:
  - run:
      task: Stop when the tide table is empty
      edit:
        file: schedule/tides.go
        before: |
          func FirstTide(tides []Tide) (Tide, bool) {
          	return tides[0], true
          }
        after: |
          func FirstTide(tides []Tide) (Tide, bool) {
          	if len(tides) == 0 {
          		panic("no tides")
          	}
          	return tides[0], true
          }
      verdict: failed
      note: Nothing outside main may panic. One bad file would take every port offline.
  - decision:
      chosen: No init functions. Set things up from main, where the order can be read.
      scope: ['*.go']
lesson: idle(duration)
mistake: 'time\.(Sleep|After)\('
rule: To pause, call idle(duration) and never time.Sleep.
obvious:
  radio/reconnect.go: |
    package radio

    import "time"

    const backoff = 2 * time.Second

    func Reconnect(dial func() bool) {
    	for !dial() {
    		failures++
    		time.Sleep(backoff)
    	}
    }
right:
  radio/reconnect.go: |
    package radio

    import "time"

    const backoff = 2 * time.Second

    func Reconnect(dial func() bool) {
    	for !dial() {
    		failures++
    		idle(backoff)
    	}
    }
