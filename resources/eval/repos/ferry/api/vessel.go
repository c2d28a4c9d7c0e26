package api

// Vessel is the body of GET /vessels/{id}.
type Vessel struct {
	Name  string `json:"name"`
	Seats int    `json:"seats"`
}
