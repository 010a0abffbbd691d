package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fivedice/internal/habit"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// siteFiles implements browser.Files, and notes which were read and which were not expected.
type siteFiles struct {
	contents             map[string][]byte
	expected, unexpected []string
}

func (f *siteFiles) Expect(name string) { f.expected = append(f.expected, name) }

func (f *siteFiles) Read(name string) []byte {
	if !slices.Contains(f.expected, name) {
		f.unexpected = append(f.unexpected, name)
	}
	return f.contents[name]
}

// checkBrought plays a game of two at random, and compares all that advice reads at each turn.
func checkBrought(t *testing.T, rules yacht.Rules, files *siteFiles, seed uint64, solved *Solution, whole *Champion) {
	t.Helper()
	ctx := t.Context()
	brought := must(Bring(ctx, rules, rules.EmptySheet(), WholeGame, files))
	lazy := must(NewChampion(ctx, brought))
	random := rand.New(rand.NewPCG(seed, 0))
	own, opposing := rules.EmptySheet(), rules.EmptySheet()
	for own.Open() != noBoxes {
		hand := dice.Hand(random.IntN(dice.Hands))
		if random.IntN(3) == 0 {
			hand = dice.Hands - 1 // Five sixes, for jokers and the bonus.
		}
		turn := rules.Turn(own, hand, 2)
		var got, want [3]MoveValues
		for values, c := range map[*[3]MoveValues]*Champion{&got: lazy, &want: whole} {
			must(c.EstimateTarget(ctx, own, 180)).MoveChances(&turn, &values[0])
			if err := c.Chances(ctx, &turn, []Opponent{Playing(opposing)}, &values[1]); err != nil {
				t.Fatal(err)
			}
		}
		brought.Values(&turn, &got[2])
		solved.Values(&turn, &want[2])
		if got != want {
			t.Fatalf("seed %d, open %v: brought %v, solved %v", seed, own.Open(), got, want)
		}
		boxes := slices.Collect(rules.Fillable(own.Open(), hand).All())
		own, opposing = opposing, rules.Fill(own, hand, boxes[random.IntN(len(boxes))])
	}
}

func TestBroughtValuesAreThoseOfTheSolver(t *testing.T) {
	for _, preset := range []string{"clubhouse", "classic", "yahtzee"} {
		t.Run(preset, func(t *testing.T) {
			rules := must(yacht.Preset(preset))
			contents := must(FilesToBring(t.Context(), rules))
			solved := must(Solve(t.Context(), rules, rules.EmptySheet(), WholeGame))
			whole := must(NewChampion(t.Context(), solved))
			for seed := range uint64(3) {
				files := &siteFiles{contents: contents}
				checkBrought(t, rules, files, seed, solved, whole)
				if len(files.unexpected) != 3 {
					t.Errorf("only the values and the first turn's forecasts should be waited for, not %v", files.unexpected)
				}
			}
		})
	}
}

func TestHouseRulesBringNothing(t *testing.T) {
	rules := must(yacht.Preset("clubhouse"))
	rules.Bonus++
	solved := must(Solve(t.Context(), rules, rules.EmptySheet(), WholeGame))
	checkBrought(t, rules, new(siteFiles), 1, solved, must(NewChampion(t.Context(), solved)))
}

func TestABroughtSolutionPlaysAsTheSolvedOne(t *testing.T) {
	ctx := t.Context()
	rules := must(yacht.Preset("clubhouse"))
	start := must(rules.Sheet(1<<yacht.Fives|1<<yacht.Sixes|1<<yacht.Choice|1<<yacht.Yacht, 30, 100, false))
	noChoice := habit.Each(func(_ *yacht.Turn, among sim.Moves) sim.Moves {
		return habit.Prefer(among, ^sim.Moves(1<<yacht.Choice))
	})
	for _, horizon := range []Horizon{WholeGame, ThisTurn} {
		var scores [2][]float64
		for i, s := range []*Solution{
			must(Solve(ctx, rules, start, horizon)), must(Bring(ctx, rules, start, horizon, new(siteFiles))),
		} {
			withHabit := must(s.Table().Tabulate(ctx, habit.Chain[yacht.Turn]{noChoice}, TableRequest{Groups: 5}))
			for _, policy := range []Policy{s.Table(), withHabit, PolicyOf(rules, start, withHabit)} {
				distribution, _, err := FinalScores(ctx, policy, false)
				if err != nil {
					t.Fatal(err)
				}
				scores[i] = append(scores[i], distribution.P...)
			}
		}
		if !slices.Equal(scores[0], scores[1]) {
			t.Errorf("horizon %d: the final scores differ", horizon)
		}
	}
}
