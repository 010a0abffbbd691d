package champion

import (
	"context"
	"math"

	"fivedice/sim/dice"
)

// A position's label is the chance after the next throw, when the champion has made its move and the opponent
// its own. The mean over all 252 hands would cost too much, so the label is a mean over a few, and two things
// take out most of the noise. The hands are evenly spaced among all throws, from a random start. And the luck
// of those hands is subtracted, as a control variate: the expert's values say how far they change the lead,
// which on average they should not, and the network says what such a change is worth.

// throwsPerLabel divides dice.Throws.
const throwsPerLabel = 8

// expertAssumedShare is the share of samples that teach the chance against the expert, whoever made the sheet.
const expertAssumedShare = 0.25

// luckWeight is the share of that luck which is subtracted. Leaving a little in does no harm, and the
// slope overstates what a change is worth when the chance is far from even.
const luckWeight = 0.8

// handsInOrder lists the hand of every throw, in the order of the hands.
var handsInOrder = func() (hands []dice.Hand) {
	for hand := range dice.Hand(dice.Hands) {
		for range hand.Ways() {
			hands = append(hands, hand)
		}
	}
	return hands
}()

// sample labels the position of a standing against the game's opponent. One of them must still be playing.
func (g *trainingGames) sample(ctx context.Context, own *standing) (trainingSample, error) {
	assumed := unknownOpponent
	if g.happens(expertAssumedShare) {
		assumed = expertOpponent
	}

	var chances, leads float64
	spacing := dice.Throws / throwsPerLabel
	for throw := g.random.IntN(spacing); throw < dice.Throws; throw += spacing {
		g.studyThrow(own, handsInOrder[throw])
		chance, err := g.chanceAfterThrow(ctx, assumed)
		if err != nil {
			return trainingSample{}, err
		}
		chances += chance
		leads += float64(g.own.values[g.own.expertsChoice()] - g.answered.rivals[0].value)
	}
	leadGained := leads/throwsPerLabel - float64(own.value-g.opponent.value)
	unitsGained := leadGained / float64(g.unit*one)

	before := g.outlookAgainst(own, g.opponent, assumed)
	chance := before.estimate().Chance
	chancePerUnit := chance * (1 - chance) * math.Ln2 * float64(before.slope) / one

	var ownView, otherView view
	g.setView(&ownView, own)
	g.setView(&otherView, &g.opponent.standing)
	sample := trainingSample{
		lead:  float32(g.lead(&ownView, &otherView)) / one,
		label: float32(chances/throwsPerLabel - luckWeight*chancePerUnit*unitsGained),
	}
	g.setInputs(&sample.inputs, &ownView, &otherView, g.opponent.copies, assumed)
	return sample, nil
}

// chanceAfterThrow returns the chance once both sides have answered the throw under study.
func (g *trainingGames) chanceAfterThrow(ctx context.Context, assumed assumption) (float64, error) {
	chosen := g.choose()
	answer := g.answered.rivals[0]
	if assumed == unknownOpponent {
		actual, err := g.actualAnswer(ctx)
		if err != nil {
			return 0, err
		}
		if actual == answer {
			return g.outlooks[chosen].estimate().Chance, nil
		}
		answer = actual
	}
	return g.outlookAgainst(&g.standings[chosen], answer, assumed).estimate().Chance, nil
}

func (e *evaluator) outlookAgainst(own *standing, opponent rival, assumed assumption) outlook {
	var result [1]outlook
	e.judge(result[:], []standing{*own}, &table{count: 1, rivals: [maxOpponents]rival{opponent}}, assumed)
	return result[0]
}
