package champion

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"fivedice/internal/express/expert"
	"fivedice/internal/express/expert/neural"
	"fivedice/internal/kernel"
	"fivedice/sim/express"
)

// floatChance is a plain forward pass of the network in floats.
func floatChance(l *learner, position *trainingSample) float64 {
	var on learnedInputs
	on.set(&position.inputs)
	var first [kernel.FirstLayerSize]float64
	for _, input := range on {
		for j, weight := range &l.weights.embeddings[input] {
			first[j] += float64(weight)
		}
	}
	var results [outputs]float64
	for output := range results {
		head := &l.weights.heads[output]
		for k, bias := range head.SecondBias {
			sum := float64(bias)
			for j, unit := range first {
				sum += max(0, unit) * float64(head.Second[j*kernel.SecondLayerSize+k])
			}
			results[output] += max(0, sum) * float64(head.Output[k])
		}
	}
	slope := baseSlope * math.Exp2(results[logSlopeOutput])
	return 1 / (1 + math.Exp2(-results[offsetOutput]-slope*float64(position.lead)))
}

// randomLearner returns a learner with random weights, and the model that has them in integers.
func randomLearner() (*learner, *Model) {
	l := newLearner(newRandom(1))
	random := newRandom(2)
	for input := range sharedInputs { // These start at 0.
		for unit := range l.weights.embeddings[input] {
			l.weights.embeddings[input][unit] = float32(0.05 * random.NormFloat64())
		}
	}
	m := newModel(standardModel().expert, expert.Training{})
	l.quantize(m)
	return l, m
}

func positionOf(m *Model, own, other standing) trainingSample {
	return m.unlabelled(&own, rival{standing: other, copies: 1}, unknownOpponent)
}

func TestQuantizingKeepsTheChance(t *testing.T) {
	t.Parallel()
	l, m := randomLearner()
	e := m.newEvaluator()
	random := newRandom(3)
	for i := range 100 {
		own := m.standingOf(expertsSheet(m, i%22, random))
		other := m.standingOf(expertsSheet(m, i%19, random))
		if i%5 == 0 {
			other = finishedOn(300)
		}
		position := positionOf(m, own, other)
		got := e.outlookAgainst(&own, rival{standing: other, copies: 1}, unknownOpponent).estimate().Chance
		if want := floatChance(l, &position); math.Abs(got-want) > 0.001 {
			t.Fatalf("got %v, and %v in floats", got, want)
		}
	}
}

func TestBackpropagationAgreesWithFiniteDifferences(t *testing.T) {
	t.Parallel()
	l, m := randomLearner()
	random := newRandom(4)
	position := positionOf(m, m.standingOf(expertsSheet(m, 9, random)), m.standingOf(expertsSheet(m, 9, random)))
	position.label = 0.25
	batch := new([neural.BatchSize]trainingSample)
	for i := range batch {
		batch[i] = position
	}
	l.addGradient(batch)

	crossEntropy := func() float64 {
		chance := floatChance(l, &position)
		return -0.25*math.Log2(chance) - 0.75*math.Log2(1-chance)
	}
	weights, gradient := l.weights.flat(), l.gradient.flat()
	nonzero := 0
	for i := 0; i < len(weights); i += 37 { // A prime step reaches every kind of weight.
		const nudge = 1e-5
		weight := weights[i]
		above, below := weight+nudge, weight-nudge
		weights[i] = above
		rise := crossEntropy()
		weights[i] = below
		rise -= crossEntropy()
		weights[i] = weight

		want := rise / float64(above-below)
		if got := float64(gradient[i]) / neural.BatchSize; math.Abs(got-want) > 1e-4 {
			t.Errorf("weight %d: got a slope of %v, want %v", i, got, want)
		}
		if math.Abs(want) > 1e-3 {
			nonzero++
		}
	}
	if nonzero < 100 {
		t.Errorf("only %d of the weights tried affect the loss", nonzero)
	}
}

func TestEachInputIsInItsGroup(t *testing.T) {
	t.Parallel()
	rules := must(express.Preset("standard"))
	rules.Track = 20
	e := newEncoding(rules, 200)
	late := must(rules.Sheet([express.Rows]int{10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10}, [6]int{19, 0, 0, 19, 0, 19}))
	extremes := []standing{{}, {sheet: late}, finishedOn(1_000_000), finishedOn(-1_000_000)}
	for _, own := range extremes {
		for _, other := range extremes {
			on := e.unlabelled(&own, rival{standing: other, copies: maxOpponents}, expertOpponent).inputs
			for i, group := range inputGroups {
				if int(on[i]) < group.Start || int(on[i]) >= group.Start+group.Size {
					t.Errorf("input %d is not in group %d, %+v", on[i], i, group)
				}
			}
		}
	}
}

func TestMirrorImagesAreReadAlikeOnlyUnderSymmetricRules(t *testing.T) {
	t.Parallel()
	rules := must(express.Preset("standard"))
	read := func(mirrored bool) inputs {
		sheetOf := func(rows [express.Rows]int, fifth [6]int) standing {
			if mirrored {
				slices.Reverse(rows[:])
				slices.Reverse(fifth[:])
			}
			return standing{sheet: must(rules.Sheet(rows, fifth))}
		}
		own := sheetOf([express.Rows]int{0, 1, 2, 0, 0, 1}, [6]int{1, 0, 0, 0, 0, 1})
		other := sheetOf([express.Rows]int{0, 0, 2, 0, 0, 1, 1}, [6]int{1, 1})
		e := newEncoding(rules, 200)
		return e.unlabelled(&own, rival{standing: other, copies: 1}, unknownOpponent).inputs
	}
	if read(false) != read(true) {
		t.Error("the standard rules read them differently")
	}
	rules.Points[0]++
	if read(false) == read(true) {
		t.Error("lopsided rules read them alike")
	}
}

func TestTheSeedFixesTheModel(t *testing.T) {
	t.Parallel()
	train := func(seed uint64) *Model {
		return must(Train(t.Context(), standardModel().expert, nil, expert.Training{Seed: seed, Rounds: 2}, func(int) {}))
	}
	first := train(7)
	if !bytes.Equal(first.Encode(), train(7).Encode()) || *first.heads[0] == *train(8).heads[0] {
		t.Error("the seed does not fix the model")
	}
}
