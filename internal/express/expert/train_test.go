package expert

import (
	"bytes"
	"math"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/kernel"
	"fivedice/sim/express"
)

const (
	firstSize  = kernel.FirstLayerSize
	secondSize = kernel.SecondLayerSize
)

// floatOutput is a plain forward pass of the network in floats.
func floatOutput(l *learner, sheet *express.Sheet) (output float64) {
	inputs := l.sheetInputs(sheet, new([maxSheetInputs]uint16))
	var first [firstSize]float64
	for _, input := range inputs {
		for j, weight := range &l.weights.embeddings[input] {
			first[j] += float64(weight)
		}
	}
	for k := range secondSize {
		sum := float64(l.weights.head.SecondBias[k])
		for j := range firstSize {
			sum += max(0, first[j]) * float64(l.weights.head.Second[j*secondSize+k])
		}
		output += max(0, sum) * float64(l.weights.head.Output[k])
	}
	for _, input := range inputs[:express.Rows] {
		output += float64(l.weights.skip[sheet.FifthMarks()][input])
	}
	return output
}

func TestQuantizingKeepsTheOutput(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	m, l := randomModel(rules, Objective{})
	const tolerance = 0.005 // in output units: one point, under these rules
	rapid.Check(t, func(t *rapid.T) {
		for _, turn := range randomGame(rules, rapid.Uint64().Draw(t, "game")) {
			got := m.inOutputUnits(plainValue(m, *turn.Sheet()))
			if want := floatOutput(l, turn.Sheet()); math.Abs(got-want) > tolerance {
				t.Fatalf("%v: got %v, and %v in floats", turn.Sheet(), got, want)
			}
		}
	})
}

func TestBackpropagationAgreesWithFiniteDifferences(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	_, l := randomModel(rules, Objective{})
	sheet := randomGame(rules, 1)[10].Sheet()
	// Every sample is the same, with an error too small to be clipped.
	const outputError = maxOutputError / 2
	sample := trainingSample{sheet: *sheet, label: float32(floatOutput(l, sheet) - outputError)}
	batch := new([batchSize]trainingSample)
	for i := range batch {
		batch[i] = sample
	}
	l.addGradient(batch)

	weights, gradient := l.weights.flat(), l.gradient.flat()
	nonzero := 0
	for i := 0; i < len(weights); i += 13 { // A prime step reaches every kind of weight.
		const nudge = 1e-5
		weight := weights[i]
		above, below := weight+nudge, weight-nudge
		weights[i] = above
		rise := floatOutput(l, sheet)
		weights[i] = below
		rise -= floatOutput(l, sheet)
		weights[i] = weight

		want := rise / float64(above-below)
		if got := float64(gradient[i]) / (batchSize * outputError); math.Abs(got-want) > 1e-3 {
			t.Errorf("weight %d: got a slope of %v, want %v", i, got, want)
		}
		if want != 0 {
			nonzero++
		}
	}
	if nonzero < 100 {
		t.Errorf("only %d of the weights tried affect the output", nonzero)
	}
}

func TestASeedGivesTheSameModel(t *testing.T) {
	t.Parallel()
	rules, _ := express.Preset("standard")
	rules.Track = 2
	train := func() []byte {
		m, err := Train(t.Context(), rules, Objective{}, Training{Seed: 7, Rounds: 2}, func(int) {})
		if err != nil {
			t.Fatal(err)
		}
		return m.Encode()
	}
	if first, second := train(), train(); !bytes.Equal(first, second) {
		t.Error("two trainings with one seed differ")
	}
}
