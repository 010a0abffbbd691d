package express

import (
	"math/rand/v2"
	"testing"

	"fivedice/internal/habit"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// randomTurns returns the turns of some games that are played at random.
func randomTurns(rules *express.Rules, random *rand.Rand) []express.Turn {
	const games = 100
	var turns []express.Turn
	blank := rules.Turn(express.Sheet{}, 0)
	for range games {
		for sheet := (express.Sheet{}); !sheet.Over(); {
			turn := blank.At(sheet, dice.Throw(random.IntN(dice.Throws)).Hand())
			turns = append(turns, turn)
			sheet = turn.After(randomMove(turn.Moves(), dice.Luck(random.Uint64())))
		}
	}
	return turns
}

func TestGreedyPlaysAHighestScore(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		rules := standardSetup(t).rules
		rules.Track = 8 + random.IntN(8) // Long tracks fill rows.
		rules.MayStop = random.IntN(2) == 0
		unit := 1 + random.IntN(10)
		rules.Penalty = unit * random.IntN(80)
		for row := range rules.Points {
			rules.Points[row] = unit * random.IntN(60)
		}

		turns := randomTurns(&rules, random)
		moves := make([]sim.Move, len(turns))
		if err := randomAmongBest(highestScoringMoves).Choose(t.Context(), turns, moves); err != nil {
			t.Fatal(err)
		}
		for i, turn := range turns {
			best := habit.Highest(turn.Moves(), func(move sim.Move) int {
				return rules.ScoreAfter(turn.Sheet(), turn.Split(move))
			})
			if want := randomMove(best, turn.Spot().Luck()); moves[i] != want {
				t.Fatalf("under %+v at %s it plays %s, not %s", rules, turn, turn.Describe(moves[i]), turn.Describe(want))
			}
		}
	}
}
