package tbp

// The messages that the bot sends.
type (
	info struct {
		Type     string   `json:"type"`
		Name     string   `json:"name"`
		Version  string   `json:"version"`
		Author   string   `json:"author"`
		Features []string `json:"features"`
	}
	ready struct {
		Type string `json:"type"`
	}
	suggestion struct {
		Type  string `json:"type"`
		Moves []move `json:"moves"`
	}
)
