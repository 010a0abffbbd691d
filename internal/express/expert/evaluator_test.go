package expert

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// testModels returns the built-in models, and two with random weights for what those lack:
// uneven points, stopping, the longest track and a target.
func testModels(t *testing.T) []*Model {
	t.Helper()
	var models []*Model
	for _, preset := range express.Presets() {
		rules, _ := express.Preset(preset)
		m, shipped := Shipped(rules)
		if !shipped {
			t.Fatalf("%s has no model", preset)
		}
		models = append(models, m)
	}
	house, _ := express.Preset("standard")
	house.Points[0] = 5
	house.Track = maxTrack
	house.MayStop = true
	forMean, _ := randomModel(house, Objective{})
	forTarget, _ := randomModel(models[0].rules, Objective{Chance: true, Target: -300})
	return append(models, forMean, forTarget)
}

// randomModel returns a model with random weights, and the learner that has them in floats.
func randomModel(rules express.Rules, objective Objective) (*Model, *learner) {
	random := rand.New(rand.NewPCG(1, 2))
	m := newModel(rules, objective, Training{})
	l := newLearner(&m.encoding, random)
	for fifthMarks := range l.weights.skip {
		for input := range l.weights.skip[fifthMarks] {
			l.weights.skip[fifthMarks][input] = float32(random.NormFloat64() / 10)
		}
	}
	l.weights.quantize(m)
	return m, l
}

// randomGame returns the turns of a game played at random, with no stopping.
func randomGame(rules express.Rules, seed uint64) (turns []express.Turn) {
	random := rand.New(rand.NewPCG(seed, 0))
	turn := rules.Turn(express.Sheet{}, 0)
	for sheet := (express.Sheet{}); !sheet.Over(); {
		turn = turn.At(sheet, dice.Throw(random.IntN(dice.Throws)).Hand())
		turns = append(turns, turn)
		moves := slices.Collect((turn.Moves() & express.PlayOn).All())
		sheet = turn.After(moves[random.IntN(len(moves))])
	}
	return turns
}

// plainValue is a forward pass over all of a sheet's inputs, with no kernel and no cache. Its
// sums are in 64 bits, so it also differs from the evaluator if a unit overflows.
func plainValue(m *Model, sheet express.Sheet) int64 {
	if sheet.Over() {
		return m.finalValue(sheet.Score())
	}
	inputs := m.sheetInputs(&sheet, new([maxSheetInputs]uint16))
	var first [firstSize]int64
	for _, input := range inputs {
		for j, weight := range &m.embeddings[input] {
			first[j] += int64(weight)
		}
	}
	var output int64
	for k := range secondSize {
		sum := int64(m.head.Bias[k])
		for j := range firstSize {
			sum += max(0, first[j]) * int64(m.head.Weights[j/2][k][j%2])
		}
		output += (max(0, sum) >> 16) * int64(m.head.Output[k][0])
	}
	output <<= m.outputShift
	for _, input := range inputs[:express.Rows] {
		output += int64(m.skip[sheet.FifthMarks()][input])
	}
	return output * int64(m.outputUnit)
}

// plainBest returns the first move of the highest plainValue, and that value.
func plainBest(m *Model, turn *express.Turn) (bestMove sim.Move, best int64) {
	best = math.MinInt64
	for move := range turn.Moves().All() {
		value := plainValue(m, turn.After(move))
		if value > best {
			best = value
			bestMove = move
		}
	}
	return bestMove, best
}

func TestIncrementalValuesEqualAPlainForwardPass(t *testing.T) {
	t.Parallel()
	// The evaluators outlive each case, so their caches fill up and have to evict.
	var evaluators []*evaluator
	for _, m := range testModels(t) {
		evaluators = append(evaluators, m.newEvaluator())
	}
	rapid.Check(t, func(t *rapid.T) {
		e := evaluators[rapid.IntRange(0, len(evaluators)-1).Draw(t, "model")]
		turns := randomGame(e.rules, rapid.Uint64().Draw(t, "game"))
		values := make([]splitValues, len(turns))
		for i := range turns {
			e.queueTurn(&turns[i], &values[i])
		}
		e.flush()
		for i, turn := range turns {
			for j, move := range slices.Collect((turn.Moves() & express.PlayOn).All()) {
				if want := plainValue(e.Model, turn.After(move)); values[i][j] != want {
					t.Fatalf("%v, move %d: got %d, want %d", turn, move, values[i][j], want)
				}
			}
		}
	})
}

func TestChooseTakesTheFirstBestMoveWhateverItHasCached(t *testing.T) {
	t.Parallel()
	models := testModels(t)
	// Weights of 0 make every move a tie.
	models = append(models, newModel(models[0].rules, Objective{}, Training{}))
	rapid.Check(t, func(t *rapid.T) {
		m := models[rapid.IntRange(0, len(models)-1).Draw(t, "model")]
		var turns []express.Turn
		for _, turn := range randomGame(m.rules, rapid.Uint64().Draw(t, "game")) {
			// Each turn comes whole, and as a habit might narrow it.
			kept := sim.Moves(rapid.Uint32().Draw(t, "moves kept")) | 1<<turn.Moves().First()
			turns = append(turns, turn, turn.Only(kept))
		}
		want := make([]sim.Move, len(turns))
		for i := range turns {
			want[i], _ = plainBest(m, &turns[i])
		}
		for range 2 { // The second time, the cache has some of the answers.
			got := make([]sim.Move, len(turns))
			if err := m.Choose(t.Context(), turns, got); err != nil || !slices.Equal(got, want) {
				t.Fatalf("got %v, %v, want %v", got, err, want)
			}
		}
	})
}

func TestLookAheadEqualsAPlainLoopOverHands(t *testing.T) {
	t.Parallel()
	for i, m := range testModels(t) {
		turns := randomGame(m.rules, uint64(i))
		for _, turn := range []express.Turn{turns[0], turns[2], turns[len(turns)/2], turns[len(turns)-1]} {
			var sum int64
			for hand := range dice.Hand(dice.Hands) {
				_, best := plainBest(m, new(turn.At(*turn.Sheet(), hand)))
				if m.objective.Chance {
					best = m.chance(best)
				}
				sum += best * int64(hand.Ways())
			}
			if got := m.newEvaluator().lookAhead(turn.Sheet()); got != sum/dice.Throws {
				t.Errorf("model %d, %v: got %d, want %d", i, turn.Sheet(), got, sum/dice.Throws)
			}
		}
	}
}

func TestMirrorImagesHaveTheSameValue(t *testing.T) {
	t.Parallel()
	m := testModels(t)[0]
	rapid.Check(t, func(t *rapid.T) {
		for _, turn := range randomGame(m.rules, rapid.Uint64().Draw(t, "game")) {
			sheet := turn.Sheet()
			var rows [express.Rows]int
			for row := range rows {
				rows[row] = sheet.Marks(highestSum - row)
			}
			var fifths [dieFaces]int
			for i := range fifths {
				fifths[i] = sheet.Fifth(dieFaces - i)
			}
			image, err := m.rules.Sheet(rows, fifths)
			if err != nil {
				t.Fatal(err)
			}
			if image.InUse() == sheet.InUse() {
				continue // The faces give no orientation, so both are read as they stand.
			}
			if got, want := plainValue(m, image), plainValue(m, *sheet); got != want {
				t.Fatalf("%v has the value %d, and its mirror image %d", sheet, want, got)
			}
		}
	})
}

func TestTheInputsHaveRoomForTheLongestTrack(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	rules.Track = maxTrack + 1
	if rules.Check() == nil {
		t.Errorf("the rules allow a track of %d, which the inputs cannot hold", rules.Track)
	}
}
