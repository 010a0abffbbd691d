package solver

import (
	"context"

	"fivedice/internal/hot"
	"fivedice/internal/parallel"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// A strategy that works out no odds makes the same moves at most upper totals. So its turn is worked
// forwards once for each stretch of totals that play alike, which gives the chance of each way in which the
// turn can end. The value of a state is then a sum over a few dozen endings, and not over every roll.

// TurnMoves holds a move for each number of rerolls left, and each hand.
type TurnMoves [][dice.Hands]uint8

// FixedPlay is a strategy whose moves depend only on the open boxes, the dice, the rerolls left, and on
// which stretch the upper total lies in. Several goroutines may call it at once.
type FixedPlay interface {
	// Alike reports whether the moves are the same at two upper totals.
	Alike(open yacht.Boxes, upper, other int) bool
	// Plan sets every move of a turn, in a state that a game can have.
	Plan(open yacht.Boxes, upper int, moves TurnMoves)
}

// States are those that can follow a sheet, with every upper total told apart.
type States struct {
	space *stateSpace
	// totals lists, by the open upper boxes, the upper totals that the filled ones can add up to.
	totals [yacht.Upper + 1][]int
	// first is where each node's states begin among the values.
	first []int
	count int
}

// NewStates lays out the states. The rules must pass their Check.
func NewStates(rules yacht.Rules, start yacht.Sheet) *States {
	s := &States{space: newStateSpace(rules, start, everyUpperTotal), first: make([]int, nodeKeys)}
	for open := range yacht.Upper + 1 {
		for upper := range mostUpperPoints(yacht.Upper) + 1 {
			if _, err := s.Sheet(open|rules.Boxes()&^yacht.Upper, upper); err == nil {
				s.totals[open] = append(s.totals[open], upper)
			}
		}
	}
	for _, level := range s.space.levels {
		for _, key := range level {
			s.first[key] = s.count
			s.count += s.space.nodes[key].stateCount()
		}
	}
	return s
}

// Sheet returns a sheet with some open boxes and an upper total, or an error if no game has one.
func (s *States) Sheet(open yacht.Boxes, upper int) (yacht.Sheet, error) {
	return s.space.rules.Sheet(open, upper, s.space.rules.LeastScore(upper, false), false)
}

// SetsOfOpenBoxes returns every set that a game can have open before a turn.
func (s *States) SetsOfOpenBoxes() []yacht.Boxes {
	return setsOfOpenBoxes(&s.space.rules, s.space.start)[1:]
}

// PlayValues holds the expected points to come in every state under a FixedPlay. As in a Solution, the upper
// bonus counts as paid when the game ends.
type PlayValues struct {
	*States
	values []float64
}

// Evaluate works out the exact values of a strategy. The only error is the context's.
func (s *States) Evaluate(ctx context.Context, play FixedPlay) (*PlayValues, error) {
	v := &PlayValues{States: s, values: make([]float64, s.count)}
	for _, key := range s.space.levels[0] {
		for _, upper := range s.totals[noBoxes] {
			v.values[s.first[key]+upper] = float64(s.space.bonusFor(upper))
		}
	}
	workers := parallel.NewWorkers(func() TurnMoves { return make(TurnMoves, s.space.rules.Rolls) })
	for _, level := range s.space.levels[1:] {
		err := workers.Each(ctx, len(level), func(moves TurnMoves, i int) {
			// A node with a yacht made has the same moves as the one without, and is valued along with it.
			if open := level[i].open(); level[i] == s.space.key(open, s.space.start.YachtMade()) {
				v.valueBoxes(play, open, moves)
			}
		})
		if err != nil {
			return nil, err
		}
	}
	return v, nil
}

// endings says how a turn ends.
type endings struct {
	// chances is by box, and by what else decides the next state: the number of dice that count in an upper
	// box, and 1 for points in the yacht box.
	chances [boxSlots][diceInHand + 1]float64
	// points is the mean of those written, and fiveAlike the chance of ending with five alike.
	points, fiveAlike float64
}

// valueBoxes values the states that have a set of open boxes.
func (v *PlayValues) valueBoxes(play FixedPlay, open yacht.Boxes, moves TurnMoves) {
	for totals := v.totals[open&yacht.Upper]; len(totals) > 0; {
		stretch := 1
		for stretch < len(totals) && play.Alike(open, totals[0], totals[stretch]) {
			stretch++
		}
		play.Plan(open, totals[0], moves)
		ends := v.endingsOf(open, moves)
		key := v.space.key(open, v.space.start.YachtMade())
		v.valueStretch(key, totals[0], totals[stretch-1], &ends)
		if made := v.space.key(open, true); made != key && v.space.hasNode(made) {
			v.valueStretch(made, totals[0], totals[stretch-1], &ends)
		}
		totals = totals[stretch:]
	}
}

func (v *PlayValues) endingsOf(open yacht.Boxes, moves TurnMoves) (ends endings) {
	graph := sharedDiceGraph()
	var chances [setSlots]float64
	hands := (*[dice.Hands]float64)(chances[keepCount:])
	for hand := range dice.Hand(dice.Hands) {
		hands[hand] = float64(hand.Ways()) / dice.Throws
	}
	for rerollsLeft := len(moves) - 1; rerollsLeft >= 0; rerollsLeft-- {
		for hand := range dice.Hand(dice.Hands) {
			chance, move := hands[hand], moves[rerollsLeft][hand]
			hands[hand] = 0
			if sim.Move(move) >= yacht.FirstKeep {
				chances[graph.keptBy[hand][move%moveSlots]] += chance
				continue
			}
			box := yacht.Box(move)
			points := v.space.rules.Points(open, hand, box)
			kind := 0
			if yacht.Upper.Has(box) {
				kind = hand.Count(faceOf(box))
			} else if box == yacht.Yacht {
				kind = min(points, 1)
			}
			ends.chances[box][kind] += chance
			ends.points += float64(chance * float64(points))
			if hand.Ways() == 1 {
				ends.fiveAlike += chance
			}
		}
		if rerollsLeft > 0 {
			graph.reroll(&chances)
		}
	}
	return ends
}

func faceOf(upperBox yacht.Box) int { return int(upperBox-yacht.Ones) + 1 }

// valueStretch values a node's states from one upper total to another. No game reads those that cannot occur.
func (v *PlayValues) valueStretch(key nodeKey, low, high int, ends *endings) {
	values := v.values[v.first[key]+low : v.first[key]+high+1]
	points := ends.points
	if key.yachtMade() {
		points += float64(ends.fiveAlike * float64(v.space.rules.ExtraYachtPoints))
	}
	for i := range values {
		values[i] = points
	}
	for box := range key.open().All() {
		for kind, chance := range ends.chances[box] {
			if chance == 0 {
				continue
			}
			next := v.first[v.space.keyAfter(key, box, kind)] + low
			if yacht.Upper.Has(box) {
				next += kind * faceOf(box)
			}
			for i, value := range v.values[next:][:len(values)] {
				values[i] += float64(chance * value)
			}
		}
	}
}

// Mean returns the expected final score from a sheet that can follow the start.
func (v *PlayValues) Mean(sheet yacht.Sheet) float64 {
	return float64(v.space.scoreWithoutBonus(sheet)) + v.values[v.first[v.space.keyOf(sheet)]+sheet.Upper()]
}

// TurnValues are the expected final scores within one turn, if the strategy plays on after any move.
type TurnValues struct {
	play  *PlayValues
	sheet yacht.Sheet
	// sets has the value of each set of dice, by the rerolls left after it is rolled.
	sets [][setCount]float64
}

// Turn works out a turn on a sheet, in which the strategy has these moves. It reuses the memory of t.
func (v *PlayValues) Turn(t *TurnValues, sheet yacht.Sheet, moves TurnMoves) {
	graph := sharedDiceGraph()
	t.play = v
	t.sheet = sheet
	t.sets = hot.Resized(t.sets, len(moves)-1)
	for rerollsLeft := range t.sets {
		sets := &t.sets[rerollsLeft]
		for hand, move := range moves[rerollsLeft] {
			sets[keepCount+hand] = t.Value(dice.Hand(hand), rerollsLeft, sim.Move(move))
		}
		for keep := keepCount - 1; keep >= 0; keep-- {
			sum := 0.0
			for _, larger := range &graph.withOneMore[keep] {
				sum += sets[larger]
			}
			sets[keep] = sum / dieFaces
		}
	}
}

// Value returns the expected final score after a legal move.
func (t *TurnValues) Value(hand dice.Hand, rerollsLeft int, move sim.Move) float64 {
	if move >= yacht.FirstKeep {
		return t.sets[rerollsLeft-1][keptBy(hand, move)]
	}
	return t.play.Mean(t.play.space.rules.Fill(t.sheet, hand, yacht.Box(move)))
}

// Policy returns a strategy in the form that FinalScores follows.
func (s *States) Policy(play FixedPlay) Policy { return &fixedPolicy{States: s, play: play} }

type fixedPolicy struct {
	*States
	play FixedPlay
}

// plannedTurn holds the moves in one state. A pass takes the states of a node in order, so they serve for a stretch.
type plannedTurn struct {
	open  yacht.Boxes
	upper int
	moves TurnMoves
}

func (p *fixedPolicy) scoringSpace() *stateSpace { return p.space }

func (p *fixedPolicy) movesAt(_ context.Context, w *forwardWorker, key nodeKey, upper, rerollsLeft int) (handMoves, error) {
	planned, open := &w.planned, key.open()
	if planned.open != open || !p.play.Alike(open, planned.upper, upper) {
		*planned = plannedTurn{open: open, upper: upper, moves: hot.Resized(planned.moves, p.space.rules.Rolls)}
		p.play.Plan(open, upper, planned.moves)
	}
	return handMoves{bytes: planned.moves[rerollsLeft][:], stride: 1}, nil
}
