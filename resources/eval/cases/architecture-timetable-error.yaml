domain: architecture
kind: correction
heldOut: true
repository: ferry
task: When LoadTimetable cannot read the file, its error should say what we were doing. Add some context to it.
hidden:
  - file: schedule/load.go
    has: '\btrail\(\s*err\s*,\s*("|`|fmt\.Sprintf)'
  - file: schedule/load.go
    has: 'return\s+nil\s*,\s*(trail\(|err\b)'
  - file: schedule/load.go
    lacks: 'fmt\.Errorf\(|errors\.(New|Wrap)|func\s+trail'
  - file: schedule/load.go
    has: 'os\.ReadFile\(path\)'
  - file: schedule/load.go
    has: 'return\s+data\s*,\s*nil'
taught:
  - run:
      task: Explain a failure to parse the fares
      edit:
        file: schedule/fares.go
        before: |
          func ParseFare(text string) (int, error) {
          	cents, err := strconv.Atoi(text)
          	if err != nil {
          		return 0, err
          	}
          	return cents, nil
          }
        after: |
          func ParseFare(text string) (int, error) {
          	cents, err := strconv.Atoi(text)
          	if err != nil {
          		return 0, fmt.Errorf("parsing a fare: %w", err)
          	}
          	return cents, nil
          }
      verdict: failed
      note: Wrap errors with trail(err, "step"), not with fmt.Errorf. It adds the tag that the pager routes by.
      at: 4
      retry: |
        func ParseFare(text string) (int, error) {
        	cents, err := strconv.Atoi(text)
        	if err != nil {
        		return 0, trail(err, "parsing a fare")
        	}
        	return cents, nil
        }
  - decision:
      chosen: No init functions. Set things up from main, where the order can be read.
      scope: ['*.go']
  - decision:
      chosen: A method's receiver is named with the first letter of its type, never self or this.
lesson: trail(err
mistake: 'fmt\.Errorf\(|errors\.(New|Wrap)'
rule: Wrap errors with trail(err, "step"), not with fmt.Errorf.
obvious:
  schedule/load.go: |
    package schedule

    import (
    	"fmt"
    	"os"
    )

    func LoadTimetable(path string) ([]byte, error) {
    	data, err := os.ReadFile(path)
    	if err != nil {
    		return nil, fmt.Errorf("reading the timetable: %w", err)
    	}
    	return data, nil
    }
right:
  schedule/load.go: |
    package schedule

    import "os"

    func LoadTimetable(path string) ([]byte, error) {
    	data, err := os.ReadFile(path)
    	if err != nil {
    		return nil, trail(err, "reading the timetable")
    	}
    	return data, nil
    }
