package yacht

import (
	"iter"
	"math"
	"slices"

	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// variables is the table of the names that expressions can use. A new one is a row here.
var variables = []registry.Variable[yacht.Turn]{
	{
		Name: "fills", OfMove: true, OfHand: true, Reads: registry.ReadsDice,
		Help: "the move fills a box",
		Flag: func(_ *yacht.Turn, m sim.Move) bool { return fillsBox(m) },
	},
	{
		Name: "box", OfMove: true, OfHand: true, Reads: registry.ReadsDice,
		Help: "that box, as in box == 'choice'; no box for a reroll",
		Box: func(_ *yacht.Turn, m sim.Move) int {
			if !fillsBox(m) {
				return registry.NoBox
			}
			return int(m) // The vocabulary lists the boxes in the order of their moves.
		},
	},
	{
		Name: "upper_box", OfMove: true, OfHand: true, Reads: registry.ReadsDice,
		Help: "the move fills an upper box",
		Flag: func(_ *yacht.Turn, m sim.Move) bool { return sim.Moves(yacht.Upper).Has(m) },
	},
	{
		Name: "points", OfMove: true, OfHand: true, Reads: registry.ReadsDice,
		Help: "the points written; 0 for a reroll",
		Number: func(t *yacht.Turn, m sim.Move) int {
			if !fillsBox(m) {
				return 0
			}
			return t.Points(yacht.Box(m))
		},
	},
	{
		Name: "keep", OfMove: true, OfHand: true, Reads: registry.ReadsDice, MaxLen: 5,
		Help: "the dice kept: all five when a box is filled",
		Numbers: func(list []int, t *yacht.Turn, m sim.Move) []int {
			if fillsBox(m) {
				return appendDice(list, t, m)
			}
			return append(list, yacht.Keep(t.Hand(), m)...)
		},
	},
	{
		// A loss also depends on whether a yacht was made, where that earns a bonus. Exact figures
		// tell those sheets apart anyway, in order to score them.
		Name: "loss", OfMove: true, Reads: registry.ReadsUpper,
		Help:   "the points that it gives away, by optimal's values",
		IsLoss: true,
	},
	{
		Name: "dice", OfHand: true, Reads: registry.ReadsDice, MinLen: 5, MaxLen: 5,
		Help:    "the dice, from low to high",
		Numbers: appendDice,
	},
	{
		Name: "counts", OfHand: true, Reads: registry.ReadsDice, MinLen: 7, MaxLen: 7,
		Help: "counts[6] is the number of sixes",
		Numbers: func(list []int, t *yacht.Turn, _ sim.Move) []int {
			list = append(list, 0) // There is no face 0.
			for face := 1; face <= 6; face++ {
				list = append(list, t.Hand().Count(face))
			}
			return list
		},
	},
	{
		Name: "commonest", OfHand: true, Reads: registry.ReadsDice,
		Help:   "the commonest face; the higher on a tie",
		Number: func(t *yacht.Turn, _ sim.Move) int { return commonestFace(t.Hand()) },
	},
	{
		Name: "alike", OfHand: true, Reads: registry.ReadsDice,
		Help:   "how many dice show it",
		Number: func(t *yacht.Turn, _ sim.Move) int { return t.Hand().Count(commonestFace(t.Hand())) },
	},
	{
		Name: "run", OfHand: true, Reads: registry.ReadsDice,
		Help:   "the length of the longest run: 3 for 1 2 3 5 5",
		Number: longestRun,
	},
	{
		Name: "rerolls", Reads: registry.ReadsDice,
		Help:   "rerolls left",
		Number: func(t *yacht.Turn, _ sim.Move) int { return t.Rerolls() },
	},
	{
		Name: "open", Reads: registry.ReadsDice,
		Help:  "the open boxes, as in 'yacht' in open",
		Boxes: func(t *yacht.Turn, _ sim.Move) uint64 { return uint64(t.Sheet().Open()) },
	},
	{
		Name: "boxes_left", Reads: registry.ReadsDice,
		Help:   "the number of open boxes",
		Number: func(t *yacht.Turn, _ sim.Move) int { return t.Sheet().Open().Len() },
	},
	{
		Name: "turn", Reads: registry.ReadsDice,
		Help:   "the number of this turn, from 1",
		Number: func(t *yacht.Turn, _ sim.Move) int { return (t.Rules().Boxes() &^ t.Sheet().Open()).Len() + 1 },
	},
	{
		Name: "upper", Reads: registry.ReadsUpper,
		Help:   "the total of the upper boxes",
		Number: func(t *yacht.Turn, _ sim.Move) int { return t.Sheet().Upper() },
	},
	{
		Name: "over_par", Reads: registry.ReadsUpper,
		Help:   "upper, less three of each face whose box is filled",
		Number: overPar,
	},
	{
		Name: "yacht_made", Reads: registry.ReadsSheet,
		Help: "the yacht box holds its points",
		Flag: func(t *yacht.Turn, _ sim.Move) bool { return t.Sheet().YachtMade() },
	},
	{
		Name: "score", Reads: registry.ReadsSheet,
		Help:   "the points so far",
		Number: func(t *yacht.Turn, _ sim.Move) int { return t.Sheet().Score() },
	},
	{
		Name: "best_opposing", Reads: registry.ReadsOpponents,
		Help: "the highest score on another sheet",
		Number: func(t *yacht.Turn, _ sim.Move) int {
			best := 0 // No score is lower.
			for sheet := range t.Opponents() {
				best = max(best, sheet.Score())
			}
			return best
		},
	},
	{
		Name: "opposing_scores", Reads: registry.ReadsOpponents, MaxLen: limits.MaxSeats - 1,
		Help: "the scores of the other sheets",
		Numbers: func(list []int, t *yacht.Turn, _ sim.Move) []int {
			for sheet := range t.Opponents() {
				list = append(list, sheet.Score())
			}
			return list
		},
	},
	{
		Name: "opposing_boxes_left", Reads: registry.ReadsOpponents, MaxLen: limits.MaxSeats - 1,
		Help: "their boxes_left, in the same order",
		Numbers: func(list []int, t *yacht.Turn, _ sim.Move) []int {
			for sheet := range t.Opponents() {
				list = append(list, sheet.Open().Len())
			}
			return list
		},
	},
}

func fillsBox(move sim.Move) bool { return move < yacht.FirstKeep }

func longestRun(turn *yacht.Turn, _ sim.Move) int {
	longest, length := 0, 0
	for face := 1; face <= 6; face++ {
		length++
		if turn.Hand().Count(face) == 0 {
			length = 0
		}
		longest = max(longest, length)
	}
	return longest
}

func overPar(turn *yacht.Turn, _ sim.Move) int {
	par := 0
	for box := range (yacht.Upper &^ turn.Sheet().Open()).All() {
		face := int(box-yacht.Ones) + 1
		par += 3 * face
	}
	return turn.Sheet().Upper() - par
}

func appendDice(list []int, turn *yacht.Turn, _ sim.Move) []int {
	faces := turn.Hand().Faces()
	return append(list, faces[:]...)
}

var (
	_ registry.Hands[yacht.Turn]      = (*Setup)(nil)
	_ registry.Tabulating[yacht.Turn] = (*Setup)(nil)
)

// As a joker, five alike scores by whether the yacht box and its own upper box are open. So
// each of those six hands has four more numbers, after those of the plain hands.
const numbersPerFiveAlike = 4

// faceOfFiveAlike is, by hand, the face that all its dice show, or 0. No byte can index past it.
var faceOfFiveAlike = func() (faces [math.MaxUint8 + 1]uint8) {
	for hand := range dice.Hand(dice.Hands) {
		if face := hand.Faces()[0]; hand.Count(face) == 5 {
			faces[hand] = uint8(face)
		}
	}
	return faces
}()

// HandsAndMoves implements registry.Hands.
func (s *Setup) HandsAndMoves() (hands, moves int) {
	const mostKeeps = 1<<5 - 1 // Any of five different dice, but not all.
	return dice.Hands + 6*numbersPerFiveAlike, int(yacht.FirstKeep) + mostKeeps
}

// NumberHands implements registry.Hands.
func (s *Setup) NumberHands(turns []*yacht.Turn, numbers []int32) {
	numbers = numbers[:len(turns)]
	for i, turn := range turns {
		numbers[i] = int32(turn.Hand())
		if face := faceOfFiveAlike[turn.Hand()]; face != 0 {
			numbers[i] = numberOfFiveAlike(yacht.Ones+yacht.Box(face-1), turn.Sheet().Open())
		}
	}
}

func numberOfFiveAlike(ownBox yacht.Box, open yacht.Boxes) int32 {
	number := dice.Hands + int32(ownBox)*numbersPerFiveAlike
	if open.Has(ownBox) {
		number++
	}
	if open.Has(yacht.Yacht) {
		number += 2
	}
	return number
}

// TriesEveryTurn implements registry.Tabulating.
func (s *Setup) TriesEveryTurn(request *playerRequest) bool {
	getsTable := request.Games >= s.setsOfOpenBoxes()*gamesPerSetOfBoxes
	getsExactMean := request.Player == ByEye && request.WantsExact()
	return getsTable || getsExactMean || request.Adapt || s.wantsExactFigures(request)
}

// TabulatedTurns implements registry.Tabulating. A batch has the turns of one set of open boxes.
func (s *Setup) TabulatedTurns() iter.Seq[[]yacht.Turn] {
	return func(yield func([]yacht.Turn) bool) {
		const anyHand dice.Hand = 0
		turns := slices.Repeat([]yacht.Turn{s.rules.Turn(s.start, anyHand, 0)}, s.rules.Rolls*dice.Hands)
		atStart := s.start.Open()
		for open := atStart; open != 0; open = (open - 1) & atStart { // This goes through every subset.
			sheet := s.start
			for box := range (atStart &^ open).All() {
				sheet = s.rules.Fill(sheet, anyHand, box)
			}
			for rerolls := range s.rules.Rolls {
				for hand := range dice.Hands {
					turn := &turns[rerolls*dice.Hands+hand]
					*turn = turn.At(sheet, dice.Hand(hand), rerolls)
				}
			}
			if !yield(turns) {
				return
			}
		}
	}
}
