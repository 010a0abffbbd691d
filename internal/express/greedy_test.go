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

func TestGreedyByTheKernelPlaysAHighestScore(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	fitting, tooLarge := 0, 0
	for range 60 {
		rules := standardSetup(t).rules
		rules.Track = 8 + random.IntN(8) // Long tracks fill rows.
		rules.MayStop = random.IntN(2) == 0
		unit := 1 + random.IntN(10)
		rules.Penalty = unit * random.IntN(80)
		for row := range rules.Points {
			rules.Points[row] = unit * random.IntN(60)
		}
		costs, fits := scoreCosts(&rules)
		if !fits {
			tooLarge++
			continue
		}
		fitting++

		turns := randomTurns(&rules, random)
		moves := make([]sim.Move, len(turns))
		if err := (&cheapestPlayer{costs: costs}).Choose(t.Context(), turns, moves); err != nil {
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
	if fitting == 0 || tooLarge == 0 {
		t.Errorf("%d rule sets fit the kernel and %d do not; the test needs some of each", fitting, tooLarge)
	}
}

func TestThePresetsFitTheKernel(t *testing.T) {
	t.Parallel()
	for _, name := range express.Presets() {
		rules, err := express.Preset(name)
		if err != nil {
			t.Fatal(err)
		}
		if _, fits := scoreCosts(&rules); !fits {
			t.Errorf("greedy takes its slow path under %s", name)
		}
	}
}
