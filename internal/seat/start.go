package seat

// Start says where a seat's games begin. The zero Start is the position of the table's game.
//
// A table at which an opponent has a start of its own is a game under way, in which the strategy is the
// next to play. So where players take turns, the seats do not rotate from game to game: the strategy goes
// first, and the opponents follow in the lineup's order. A player whose game is over is passed by.
type Start struct {
	// Game, unless nil, is the table's game under the same rules, from the seat's own sheet.
	Game interface{ Rulebook() Rulebook }
	// IsOver is true if the seat's games have all ended with FinalScore. Its player is then never asked.
	IsOver     bool
	FinalScore int
}

// IsOwn reports whether the seat has a start of its own.
func (s Start) IsOwn() bool { return s.Game != nil || s.IsOver }
