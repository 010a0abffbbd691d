package registry

import "fivedice/sim"

// Variable is a row of a game's table of the names that expressions can use.
type Variable[T any] struct {
	Name, Help string
	// OfMove is true if the value depends on the move, so that `when` cannot use it.
	// Otherwise the function below is called once for a turn, and must ignore the move.
	OfMove bool
	// Reads is how much of the game that function looks at.
	Reads Reads

	// Exactly one of these is set. It gives the variable's type, and works out its value.
	// Those for lists append to an empty slice, so that its memory is used again.
	Number  func(turn *T, move sim.Move) int
	Flag    func(turn *T, move sim.Move) bool
	Box     func(turn *T, move sim.Move) string
	Numbers func(list []int, turn *T, move sim.Move) []int
	Boxes   func(list []string, turn *T, move sim.Move) []string
}
