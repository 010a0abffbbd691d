//go:build slow

package champion

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"fivedice/sim/express"
)

// calibration compares estimates with results, in ten bands of the estimate.
type calibration [10]struct{ positions, estimated, won float64 }

// playGame plays the champion, in the first seat, against experts. It books its estimate of one move, drawn at
// random, so that the positions booked are independent of each other.
func (c *calibration) playGame(m *Model, sheets []express.Sheet, random *rand.Rand) {
	turn := m.rules.Turn(express.Sheet{}, 0)
	var chances []float64
	for slices.ContainsFunc(sheets, func(s express.Sheet) bool { return !s.Over() }) {
		hand := randomHand(random)
		var opponents []Opponent
		for seat := 1; seat < len(sheets); seat++ {
			opponents = append(opponents, Playing(sheets[seat]))
			if !sheets[seat].Over() {
				turn = turn.At(sheets[seat], hand)
				sheets[seat] = turn.After(expertsMove(m, turn))
			}
		}
		if !sheets[0].Over() {
			turn = turn.At(sheets[0], hand)
			move := m.Move(&turn, opponents)
			var estimates [64]Estimate
			m.Chances(&turn, opponents, &estimates)
			chances = append(chances, estimates[move].Chance)
			sheets[0] = turn.After(move)
		}
	}
	// A throw that is drawn from the game's own length would depend on how it turned out.
	const longestUsualGame = 24
	throw := random.IntN(longestUsualGame)
	if throw >= len(chances) {
		return
	}
	band := &c[min(int(chances[throw]*10), 9)]
	band.positions++
	band.estimated += chances[throw]
	band.won += firstSeatsShare(sheets)
}

func firstSeatsShare(sheets []express.Sheet) float64 {
	winners := 0.0
	for _, sheet := range sheets {
		if sheet.Score() > sheets[0].Score() {
			return 0
		}
		if sheet.Score() == sheets[0].Score() {
			winners++
		}
	}
	return 1 / winners
}

// With -v it prints the share that was won in each band.
func TestChancesAreCalibratedAgainstTheExpert(t *testing.T) {
	t.Parallel()
	const games = 20_000
	for _, c := range []struct {
		preset string
		seats  int
		// ownThrows is the number of throws that each player first makes with dice of its own.
		ownThrows int
		tolerance float64
	}{
		{preset: "standard", seats: 2, tolerance: 0.01},
		{preset: "boxed", seats: 2, tolerance: 0.01},
		{preset: "easy", seats: 2, tolerance: 0.01},
		{preset: "standard", seats: 2, ownThrows: 5, tolerance: 0.01},
		{preset: "standard", seats: 4, tolerance: 0.02},
		{preset: "standard", seats: 3, ownThrows: 5, tolerance: 0.03},
		{preset: "standard", seats: 4, ownThrows: 5, tolerance: 0.04},
	} {
		t.Run(fmt.Sprintf("%s-%d-seats-%d-own-throws", c.preset, c.seats, c.ownThrows), func(t *testing.T) {
			t.Parallel()
			m := builtIn(c.preset)
			random := newRandom(20261225)
			var bands calibration
			for range games {
				sheets := make([]express.Sheet, c.seats)
				for seat := range sheets {
					sheets[seat] = expertsSheet(m, c.ownThrows, random)
				}
				bands.playGame(m, sheets, random)
			}
			for _, band := range bands {
				estimated, won := band.estimated/band.positions, band.won/band.positions
				standardError := math.Sqrt(estimated * (1 - estimated) / band.positions)
				t.Logf("estimated %.3f, won %.3f ± %.3f, of %.0f", estimated, won, 1.96*standardError, band.positions)
				if !(math.Abs(won-estimated) <= c.tolerance+3*standardError) {
					t.Errorf("of positions given %.3f, %.3f were won", estimated, won)
				}
			}
		})
	}
}
