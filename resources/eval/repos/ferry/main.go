package main

import (
	"log"
	"net/http"

	"example.com/ferry/api"
)

func main() {
	log.Fatal(http.ListenAndServe(":8080", http.HandlerFunc(api.SearchSailings)))
}
