package seat

// Start says where a seat's games begin. The zero Start is the position of the table's game.
type Start struct {
	// Game, unless nil, is the table's game under the same rules, from the seat's own sheet.
	Game interface{ Rulebook() Rulebook }
	// IsOver is true if the seat's games have all ended with FinalScore. Its player is then never asked.
	IsOver     bool
	FinalScore int
}

// IsOwn reports whether the seat has a start of its own.
func (s Start) IsOwn() bool { return s.Game != nil || s.IsOver }
