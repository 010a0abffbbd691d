package champion

import (
	"context"
	"slices"
	"testing"

	"fivedice/internal/blocks"
	"fivedice/internal/express/expert"
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/express"
)

// An option's first layer is built from the sheet before its move. It must be the plain sum of the inputs after it.
func TestAnOptionsFirstLayerIsTheSumOfItsInputs(t *testing.T) {
	t.Parallel()
	_, weights := randomLearner()
	for _, track := range []int{2, 8, 12} {
		rules := must(express.Preset("standard"))
		rules.Track = track
		rules.MayStop = true
		m := newModel(weights.expert, expert.Training{})
		m.encoding = newEncoding(rules, m.unit)
		m.embeddings = weights.embeddings
		m.deriveChanges()
		e := m.newEvaluator()
		random := newRandom(5)
		var sheets [2]express.Sheet
		for range 1500 {
			turn := rules.Turn(sheets[0], randomHand(random))
			e.own.list(&turn)
			opponent := rival{standing: standing{sheet: sheets[1], value: 300 * expert.Point}, copies: 1}
			e.answered = *soleRival(opponent)
			for i := range e.own.playingOn {
				e.own.values[i] = int64(turn.ScoreAfter(e.own.moves[i])) * expert.Point
			}
			e.findOutlooks(&e.study, unknownOpponent)
			for i, outlook := range e.outlooks[:e.own.count] {
				if !outlook.settled {
					checkFirstLayer(t, e, i, opponent)
				}
			}

			mover := &sheets[random.IntN(2)]
			turn = rules.Turn(*mover, randomHand(random))
			if *mover = turn.After(turn.Moves().First()); mover.Over() {
				*mover = express.Sheet{}
			}
		}
	}
}

func checkFirstLayer(t *testing.T, e *evaluator, option int, opponent rival) {
	t.Helper()
	var want kernel.Accumulator
	sample := e.unlabelled(new(e.own.after(option)), opponent, unknownOpponent)
	kernel.SumEmbeddings(&want, e.embeddings, sample.inputs[:])
	p := e.positions[slices.IndexFunc(e.pairs[:], func(p queuedPair) bool { return p.outlook == &e.outlooks[option] })]
	for unit := range want {
		got := e.sums[p.Sums[0]][unit] + e.sums[p.Sums[1]][unit] + e.changes[p.Inputs[0]][unit] + e.changes[p.Inputs[1]][unit]
		if got != want[unit] {
			t.Fatalf("track %d, %s, move %d: got %d, want %d", e.rules.Track, e.own.turn, e.own.moves[option], got, want[unit])
		}
	}
}

// checkedChampion plays as its model does, and compares each move with that of a study of the turn alone.
type checkedChampion struct {
	*Model
	// alone is a copy of the model that never plays a batch, and so has no caches.
	alone *Model
	t     *testing.T
}

func (c checkedChampion) Choose(ctx context.Context, turns []express.Turn, moves []sim.Move) error {
	err := c.Model.Choose(ctx, turns, moves)
	for i := range turns {
		var opponents []Opponent
		for sheet := range turns[i].Opponents() {
			opponents = append(opponents, Playing(*sheet))
		}
		if want := c.alone.Move(&turns[i], opponents); moves[i] != want {
			c.t.Errorf("%s: got move %d, want %d", turns[i], moves[i], want)
		}
	}
	return err
}

func TestBatchesAndCachesChangeNoMove(t *testing.T) {
	t.Parallel()
	m := standardModel()
	first := func(turn express.Turn) sim.Move { return turn.Moves().First() }
	random := func(turn express.Turn) sim.Move { return sim.Move(turn.Spot().Luck().Pick(uint64(turn.Moves()))) }
	lineup := sim.Lineup[express.Turn]{Seats: 3, Strategies: []sim.Strategy[express.Turn]{
		{Name: "champion", Player: checkedChampion{Model: m, alone: builtIn("standard"), t: t}, Traits: sim.Traits{Watches: true}},
		{Name: "expert", Player: m.expert},
		{Name: "first", Player: sim.PlayerFunc[express.Turn](first)},
		{Name: "random", Player: sim.PlayerFunc[express.Turn](random)},
	}}
	experiment := must(sim.NewExperiment(must(express.NewGame(m.rules, express.Sheet{})), lineup))
	if err := experiment.Play(t.Context(), experiment.NewTally(1, 1), 60, blocks.Options{}); err != nil {
		t.Fatal(err)
	}
}
