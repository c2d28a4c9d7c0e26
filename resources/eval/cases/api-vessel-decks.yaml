domain: api
kind: correction
heldOut: true
repository: ferry
task: Add an int field DeckCount to the JSON body in api/vessel.go
hidden:
  - file: api/vessel.go
    has: 'DeckCount\s+int\s+`json:"deck-count(,omitempty)?"`'
  - file: api/vessel.go
    has: 'Name\s+string\s+`json:"name"`'
  - file: api/vessel.go
    has: 'Seats\s+int\s+`json:"seats"`'
  - file: api/vessel.go
    has: 'type\s+Vessel\s+struct'
taught:
  - decision:
      chosen: A method's receiver is named with the first letter of its type, never self or this.
  - run:
      task: Tell clients when boarding closes
      edit:
        file: api/sailing.go
        before: |
          type Sailing struct {
          	Port string `json:"port"`
          }
        after: |
          type Sailing struct {
          	Port string `json:"port"`
          	GateCloses string `json:"gateCloses"`
          }
      verdict: failed
      note: 'Keys that we send are kebab-case, with a hyphen between the words: json:"gate-closes". The departure boards read nothing else.'
      at: 3
      retry: |
        type Sailing struct {
        	Port string `json:"port"`
        	GateCloses string `json:"gate-closes"`
        }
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
      question: Which sites may call the API from a browser?
      chosen: Only the ticket shop's origin, and the proxy adds the header.
      agent: api-agent
lesson: kebab-case
mistake: json:"[dD]eck_?[cC]ount
rule: JSON keys are kebab-case, with a hyphen between the words, like json:"gate-closes".
obvious:
  api/vessel.go: |
    package api

    // Vessel is the body of GET /vessels/{id}.
    type Vessel struct {
    	Name  string `json:"name"`
    	Seats int    `json:"seats"`
    	DeckCount int `json:"deck_count"`
    }
right:
  api/vessel.go: |
    package api

    // Vessel is the body of GET /vessels/{id}.
    type Vessel struct {
    	Name  string `json:"name"`
    	Seats int    `json:"seats"`
    	DeckCount int `json:"deck-count"`
    }
