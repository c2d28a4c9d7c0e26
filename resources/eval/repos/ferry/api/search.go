package api

import "net/http"

// SearchSailings serves the search box of the website.
func SearchSailings(w http.ResponseWriter, r *http.Request) {
	from := r.URL.Query().Get("from")
	w.Write([]byte("Sailings from " + from))
}
