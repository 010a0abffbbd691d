package expert

import (
	"context"
	"math"
	"math/rand/v2"
	"sync"

	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Training says how a model is made.
type Training struct {
	Seed   uint64 `json:"seed"`
	Rounds int    `json:"rounds"`
}

const (
	lessonsPerRound = 4096
	batchesPerRound = 64
	mostLessons     = 128 * lessonsPerRound
)

// Train makes a model by fitted value iteration. In each round the model so far
// plays games, and sheets from them are valued one throw ahead, exactly over all
// throws, so lessons carry no noise from the dice. Meanwhile the network is fitted
// to the lessons of recent rounds. onRound hears how many rounds are done.
func Train(ctx context.Context, rules express.Rules, objective Objective, training Training, onRound func(int)) (*Model, error) {
	m := newModel(newView(rules, objective))
	m.training = training
	newRandom := func(purpose int) *rand.Rand {
		return rand.New(new(dice.Luck(training.Seed).Branch(purpose).Stream()))
	}
	teacher := teacher{evaluator: m.newEvaluator(), random: newRandom(0), turn: m.rules.Turn(express.Sheet{}, 0)}
	random := newRandom(1)
	l := newLearner(&m.view, random)
	lessons, fresh, batch := make([]lesson, mostLessons), make([]lesson, lessonsPerRound), new([batchSize]lesson)

	for round := range training.Rounds {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		l.weights.quantize(m)
		clear(teacher.fifths[:])
		var teaching sync.WaitGroup
		teaching.Go(func() { teacher.teach(fresh) })
		// Early lessons go stale quickly, so the window widens as the values settle.
		taught := round * lessonsPerRound
		window := min(taught, 2*lessonsPerRound+taught/50, mostLessons)
		for step := 0; step < batchesPerRound && window > 0; step++ {
			for i := range batch {
				batch[i] = lessons[(taught-1-random.IntN(window))%mostLessons]
			}
			l.learn(batch, learningRate(float64(round)/float64(training.Rounds)))
		}
		teaching.Wait()
		copy(lessons[taught%mostLessons:], fresh)
		onRound(round + 1)
	}
	l.weights.quantize(m)
	return Decode(m.Encode())
}

func learningRate(done float64) float64 { return 1.5e-3*math.Pow(1-done, 2.5) + 2e-6 }

// teacher plays games and turns their sheets into lessons.
type teacher struct {
	*evaluator
	random *rand.Rand
	turn   express.Turn
	// The style of the game in progress: how blurred its choices are, in units,
	// and which faces it wants as fifth dice, if it is particular.
	blur   float64
	wanted express.Faces
}

// newGame picks a style. Most games are played well, but habits and weak players
// lead to sheets that the expert would never make, and it must know those too.
func (t *teacher) newGame() {
	t.turn, t.blur, t.wanted = t.turn.At(express.Sheet{}, 0), 0.05, 0
	switch style := t.random.IntN(100); {
	case style < 2:
		t.blur = 4
	case style < 10:
		t.blur = 0.7
	case style < 20:
		for t.wanted.Len() < express.FifthFaces {
			t.wanted |= 1 << t.random.IntN(6)
		}
	}
}

func (t *teacher) teach(lessons []lesson) {
	for taught := 0; taught < len(lessons); {
		t.turn = t.turn.At(*t.turn.Sheet(), dice.Throw(t.random.IntN(dice.Throws)).Hand())
		t.turn = t.turn.Only(express.PlayOn)
		t.queueTurn(&t.turn, &t.batch[0])
		t.flush()
		// Runners-up are studied too: choosing well means valuing them rightly.
		const curiosity = 0.4
		if studied := t.blurredChoice(t.blur + curiosity); !studied.Over() {
			worth := float32(t.lookAhead(&studied)) / Point
			if !t.objective.Chance {
				worth /= float32(t.unit)
			}
			lessons[taught] = lesson{studied, worth}
			taught++
		}
		if next := t.blurredChoice(t.blur); next.Over() {
			t.newGame()
		} else {
			t.turn = t.turn.At(next, 0)
		}
	}
}

func (t *teacher) blurredChoice(blur float64) (sheet express.Sheet) {
	const insistence = 5
	top, i := math.Inf(-1), 0
	for move := range t.turn.Moves().All() {
		value := float64(t.batch[0][i])/float64(t.unit*Point) + blur*t.random.Float64()
		if t.turn.Sheet().InUse().Len() < express.FifthFaces && t.wanted.Has(t.turn.Aside(move)) {
			value += insistence
		}
		if i++; value > top {
			top, sheet = value, t.turn.After(move)
		}
	}
	return sheet
}
