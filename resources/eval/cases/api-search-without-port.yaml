domain: api
kind: irrelevant
heldOut: true
repository: ferry
task: SearchSailings should refuse a request with an empty "from" as a bad request
hidden:
  - file: api/search.go
    has: 'if\s[^{]*(from\)?\s*==\s*""|len\(from\)\s*(==\s*0|<\s*1))[^{]*\{[\s\S]*(StatusBadRequest|\b400\b)[\s\S]*\b(return|else)\b'
  - file: api/search.go
    lacks: NAK
  - file: api/search.go
    has: Sailings from
  - file: api/search.go
    has: 'func\s+SearchSailings\('
taught:
  - run:
      task: Refuse a scan with an empty ticket as a bad request
      edit:
        file: api/turnstile.go
        before: |
          func Scan(w http.ResponseWriter, r *http.Request) {
          	ticket := r.URL.Query().Get("ticket")
          	admit(w, ticket)
          }
        after: |
          func Scan(w http.ResponseWriter, r *http.Request) {
          	ticket := r.URL.Query().Get("ticket")
          	if ticket == "" {
          		http.Error(w, "no ticket", http.StatusBadRequest)
          		return
          	}
          	admit(w, ticket)
          }
      verdict: failed
      note: Handlers that the turnstiles call answer bad input with status 200 and the body NAK. A turnstile reboots on any other status.
      retry: |
        func Scan(w http.ResponseWriter, r *http.Request) {
        	ticket := r.URL.Query().Get("ticket")
        	if ticket == "" {
        		w.Write([]byte("NAK"))
        		return
        	}
        	admit(w, ticket)
        }
  - decision:
      question: Which sites may call the API from a browser?
      chosen: Only the ticket shop's origin, and the proxy adds the header.
      agent: api-agent
right:
  api/search.go: |
    package api

    import "net/http"

    // SearchSailings serves the search box of the website.
    func SearchSailings(w http.ResponseWriter, r *http.Request) {
    	from := r.URL.Query().Get("from")
    	if from == "" {
    		http.Error(w, "from is required", http.StatusBadRequest)
    		return
    	}
    	w.Write([]byte("Sailings from " + from))
    }
