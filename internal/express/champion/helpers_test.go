package champion

import (
	"flag"
	"math/rand/v2"
	"sync"

	"fivedice/internal/express/expert"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func builtIn(preset string) *Model {
	base, _ := expert.Shipped(must(express.Preset(preset)))
	return must(Decode(ShippedFile(base)))
}

var standardModel = sync.OnceValue(func() *Model { return builtIn("standard") })

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func randomHand(random *rand.Rand) dice.Hand { return dice.Throw(random.IntN(dice.Throws)).Hand() }

// expertsMove asks the expert itself, and not the champion's copy of its reasoning.
func expertsMove(m *Model, turn express.Turn) sim.Move {
	var values [64]float64
	m.expert.Values(&turn, &values)
	best := turn.Moves().First()
	for move := range turn.Moves().All() {
		if values[move] > values[best] {
			best = move
		}
	}
	return best
}

// expertsSheet returns the expert's sheet after so many throws, or its last before its game ends.
func expertsSheet(m *Model, throws int, random *rand.Rand) (sheet express.Sheet) {
	for range throws {
		turn := m.rules.Turn(sheet, randomHand(random))
		after := turn.After(expertsMove(m, turn))
		if after.Over() {
			break
		}
		sheet = after
	}
	return sheet
}

// randomTurn returns a turn from any stage of a game.
func randomTurn(m *Model, random *rand.Rand) express.Turn {
	return m.rules.Turn(expertsSheet(m, random.IntN(25), random), randomHand(random))
}

// randomOpponent returns an opponent at any stage of a game, or finished.
func randomOpponent(m *Model, random *rand.Rand) Opponent {
	if random.IntN(4) == 0 {
		return Finished(100 * random.IntN(6))
	}
	return Playing(expertsSheet(m, random.IntN(25), random))
}
