package expert

import (
	"context"
	"crypto/sha256"
	"fmt"

	"fivedice/internal/express/expert/neural"
	"fivedice/sim/express"
)

// A model for house rules need not start from noise: most of what a built-in one knows still holds. Starting
// there also draws no normal deviates, which the library may round differently on another processor.

// retrainVersion must be raised by any change that gives Retrain's models other bytes.
const retrainVersion = 1

// RetrainRounds returns how many rounds bring a model close to one of 500 rounds from nothing. Values spread back
// from the end of a game round by round, so a longer track takes more.
func RetrainRounds(rules express.Rules) int {
	const least, perMark = 120, 15
	return max(least, perMark*rules.Track)
}

// RetrainKey is a hash of all that decides the model that Retrain makes in RetrainRounds.
func RetrainKey(rules express.Rules) string {
	const hashBytes = 16
	trainedFor := newHeader(withoutEasy(rules), Objective{}, Training{Rounds: RetrainRounds(rules)})
	hash := sha256.Sum256(fmt.Append(nil, retrainVersion, trainedFor))
	return fmt.Sprintf("%x", hash[:hashBytes])
}

// Retrain makes a model that plays for the mean, by training on from the nearest built-in one. It calls
// onRound as Train does. The rules must pass their Check.
func Retrain(ctx context.Context, rules express.Rules, rounds int, onRound func(done int)) (*Model, error) {
	m := newModel(withoutEasy(rules), Objective{}, Training{Rounds: rounds})
	from := nearestShipped(&m.encoding)
	l := &learner{encoding: &m.encoding}
	l.weights.dequantize(from)
	l.weights.moveTrack(from.rules.Track, rules.Track)
	return m.train(ctx, l, m.training.Random(learnerStream), onRound)
}

// nearestShipped returns the built-in model of the rules' preset. Easy and standard differ only in the penalty,
// so of those it takes the one whose penalty is nearer, in output units, as the network sees it.
func nearestShipped(e *encoding) *Model {
	preset, _ := express.Preset(e.rules.Name())
	easy, _ := express.Preset(easyPreset)
	halfway := (easy.Penalty + preset.Penalty) / 2
	if preset.Name() == standardPreset && e.rules.Penalty*newEncoding(preset, Objective{}).outputUnit < halfway*e.outputUnit {
		preset = easy
	}
	model, _ := Shipped(preset)
	return model
}

// dequantize sets the floats from a model's weights.
func (p *parameters) dequantize(m *Model) {
	neural.DequantizeEmbeddings(p.embeddings[:numInputs], m.embeddings)
	p.head.Dequantize(m.head, m.outputShift)
	for fifthMarks := range p.skip {
		for input, weight := range m.skip[fifthMarks] {
			p.skip[fifthMarks][input] = float32(weight) / point
		}
	}
}

// moveTrack fits the weights to a track of another length. What matters of a fifth die is how many marks it has
// left, so each count of marks takes the weights of the count that was as far from the end, or the nearest to that.
func (p *parameters) moveTrack(from, to int) {
	old := *p
	formerly := func(marks, faces int) int { return max(1, marks+faces*(from-to)) }
	for marks := 1; marks < to; marks++ {
		for face := range dieFaces {
			start := faceMarksStart + face*maxTrack
			p.embeddings[start+marks] = old.embeddings[start+formerly(marks, 1)]
		}
		p.embeddings[mostMarksStart+marks] = old.embeddings[mostMarksStart+formerly(marks, 1)]
	}
	for marks := 1; marks <= express.FifthFaces*(to-1); marks++ {
		p.embeddings[totalMarksStart+marks] = old.embeddings[totalMarksStart+formerly(marks, express.FifthFaces)]
		p.skip[marks] = old.skip[formerly(marks, express.FifthFaces)]
	}
}
