package expert

import (
	"math"
	"math/rand/v2"

	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Self-play decides which sheets the network learns. Most games are played well. But habits and
// weak players lead to sheets that the expert would never make, and it has to value those too.
// So some games are played with much noise in their choices, and some insist on fifth dice that
// were drawn at random.

// The most noise that is added to a move's value, in output units.
const (
	carefulNoise  = 0.05
	carelessNoise = 0.7
	wildNoise     = 4
	// explorationNoise is added to the game's when choosing the sheet to label. To choose well
	// the player must also value the moves that come second, so those are labelled too.
	explorationNoise = 0.4
)

// The percentages of games in each style. The rest are careful, and prefer no faces.
const (
	wildPercent           = 2
	carelessPercent       = 8
	preferredFacesPercent = 10
)

// preferredFaceBonus is added to the value of a move that sets a preferred face aside, in output units.
const preferredFaceBonus = 5

// selfPlay plays one game after another with a model, and labels sheets from them.
type selfPlay struct {
	*evaluator
	random *rand.Rand
	turn   express.Turn
	values splitValues // of turn

	// The style of the game in progress.
	noise          float64
	preferredFaces express.Faces
}

// newSelfPlay starts the first game, which has no noise.
func newSelfPlay(m *Model, random *rand.Rand) *selfPlay {
	return &selfPlay{evaluator: m.newEvaluator(), random: random, turn: m.rules.Turn(express.Sheet{}, 0)}
}

// fill plays on until it has made all the samples, at most one for each turn.
func (s *selfPlay) fill(samples []trainingSample) {
	for count := 0; count < len(samples); {
		s.throw()
		explored := s.noisyChoice(s.noise + explorationNoise)
		if !explored.Over() {
			samples[count] = trainingSample{sheet: explored, label: s.label(&explored)}
			count++
		}
		next := s.noisyChoice(s.noise)
		if next.Over() {
			s.newGame()
		} else {
			s.turn = s.turn.At(next, 0)
		}
	}
}

// throw throws the dice, and values the moves. Games never stop early, even where the rules
// allow it, so that late sheets are learned too.
func (s *selfPlay) throw() {
	hand := dice.Throw(s.random.IntN(dice.Throws)).Hand()
	s.turn = s.turn.At(*s.turn.Sheet(), hand).Only(express.PlayOn)
	s.queueTurn(&s.turn, &s.values)
	s.flush()
}

func (s *selfPlay) label(sheet *express.Sheet) float32 {
	label := float32(s.lookAhead(sheet)) / point
	if s.objective.Chance {
		return label
	}
	return label / float32(s.outputUnit)
}

// noisyChoice returns the sheet after the move that looks best, once up to so much noise is
// added to each move's value.
func (s *selfPlay) noisyChoice(noise float64) (sheet express.Sheet) {
	choosingFaces := s.turn.Sheet().InUse().Len() < express.FifthFaces
	best := math.Inf(-1)
	i := 0
	for move := range s.turn.Moves().All() {
		value := s.inOutputUnits(s.values[i]) + float64(noise*s.random.Float64())
		if choosingFaces && s.preferredFaces.Has(s.turn.Aside(move)) {
			value += preferredFaceBonus
		}
		if value > best {
			best = value
			sheet = s.turn.After(move)
		}
		i++
	}
	return sheet
}

// newGame starts from the empty sheet, in a style drawn at random.
func (s *selfPlay) newGame() {
	s.turn = s.turn.At(express.Sheet{}, 0)
	s.noise = carefulNoise
	s.preferredFaces = 0
	percentile := s.random.IntN(100)
	switch {
	case percentile < wildPercent:
		s.noise = wildNoise
	case percentile < wildPercent+carelessPercent:
		s.noise = carelessNoise
	case percentile < wildPercent+carelessPercent+preferredFacesPercent:
		for s.preferredFaces.Len() < express.FifthFaces {
			s.preferredFaces |= express.FacesOf(1 + s.random.IntN(dieFaces))
		}
	}
}
