package champion

import (
	"context"
	"math"

	"fivedice/sim/dice"
)

// A position's label is the chance after the next throw, when the champion has made its move and the opponent
// its own. The mean over all 252 hands would cost too much, so the label is a mean over a few. Two things
// take out most of the noise:
//
//   - Systematic sampling. The hands are evenly spaced among all throws, from a random start.
//   - A control variate. Over all throws the lead should not change on average, so its change over these few
//     is their luck. The network's slope turns that change into a chance, which is subtracted.

const (
	// throwsPerLabel divides dice.Throws.
	throwsPerLabel = 8
	// luckWeight is the share of the hands' luck that is subtracted. The slope overstates what a large change
	// of the lead is worth, since a chance cannot pass 0 or 1.
	luckWeight = 0.8
	// expertAssumedShare is the share of samples that teach the chance against the expert, whoever made the sheet.
	expertAssumedShare = 0.25
)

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

	const spacing = dice.Throws / throwsPerLabel
	var chances float64
	var leads int64 // if both sides move as the expert does
	for throw := g.random.IntN(spacing); throw < dice.Throws; throw += spacing {
		g.studyThrow(own, handsInOrder[throw])
		chance, err := g.chanceAfterThrow(ctx, assumed)
		if err != nil {
			return trainingSample{}, err
		}
		chances += chance
		leads += g.own.values[g.own.expertsChoice()] - g.answered.rivals[0].value
	}
	leadGained := leads/throwsPerLabel - (own.value - g.opponent.value)
	unitsGained := float64(leadGained) / float64(g.unit*fixedOne)

	before := g.outlookAgainst(own, g.opponent, assumed)
	chance := before.estimate().Chance
	// This is the derivative of the chance by the lead, for log odds to base 2.
	chancePerUnit := chance * (1 - chance) * math.Ln2 * float64(before.slope) / fixedOne

	sample := g.unlabelled(own, g.opponent, assumed)
	sample.label = float32(float64(chances/throwsPerLabel) - float64(luckWeight*chancePerUnit*unitsGained))
	return sample, nil
}

// chanceAfterThrow returns the chance once both sides have answered the throw under study. The champion
// chooses as it does in play, without knowing the opponent's answer or its style.
func (g *trainingGames) chanceAfterThrow(ctx context.Context, assumed assumption) (float64, error) {
	chosen := g.choose(&g.study, trainingScoreWeight)
	answer := g.answered.rivals[0]
	if assumed == unknownOpponent {
		actual, err := g.actualAnswer(ctx)
		if err != nil {
			return 0, err
		}
		if actual == answer { // The study has this very outlook.
			return g.outlooks[chosen].estimate().Chance, nil
		}
		answer = actual
	}
	return g.outlookAgainst(new(g.own.after(chosen)), answer, assumed).estimate().Chance, nil
}

// unlabelled returns a position as the learner reads it.
func (e *encoding) unlabelled(own *standing, opponent rival, assumed assumption) trainingSample {
	var ownView, otherView view
	e.setView(&ownView, own)
	e.setView(&otherView, &opponent.standing)
	var sample trainingSample
	lead := e.setInputs(&sample.inputs, &ownView, &otherView, opponent.copies, assumed)
	sample.lead = float32(lead) / fixedOne
	return sample
}

func (e *evaluator) outlookAgainst(own *standing, opponent rival, assumed assumption) outlook {
	s := &e.batch[0] // The throw under study stays as it is.
	s.own.stay(own, &e.anyTurn)
	s.answered = *soleRival(opponent)
	return e.findOutlooks(s, assumed)[0]
}
