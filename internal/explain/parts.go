// Package explain says where the difference between two strategies comes from.
//
// On the same dice, two strategies play the same game up to the first move at which they part. So the whole
// of a game's difference belongs to that move, and games that are grouped by it give parts that add up.
package explain

import "fivedice/sim"

// Part is the games in which two strategies first part in the same way.
type Part struct {
	// What says what the strategy does there, and in which third of the game.
	What string `json:"what"`
	// Games is their share of all games, and Points what they add to the mean difference.
	Games  float64 `json:"games"`
	Points float64 `json:"points"`
	// CI95 is the 95% interval of Points. It is nil if too few of the games have different scores.
	CI95 *sim.Interval `json:"ci95"`
}

// Example is a position in which two strategies first part.
type Example struct {
	// What is that of its part, and Game the number of its game.
	What string `json:"what"`
	Game int64  `json:"game"`
	// Position is the flags with which the advise command looks at it. Drawing shows its sheet and its dice.
	Position string   `json:"position"`
	Drawing  []string `json:"drawing"`
	// Played is the strategy's move, and Instead the base's, which it passed over.
	Played  string `json:"played"`
	Instead string `json:"instead"`
	// Loss is the value of Instead less that of Played, to the best player. It is an estimate unless Exact.
	Loss  float64 `json:"loss"`
	Exact bool    `json:"exact"`
}
