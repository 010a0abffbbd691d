package card

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"fivedice/internal/habit"
	"fivedice/internal/parallel"
	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// A change to a card gains, to first order, the sum over the positions that the card meets of what the new
// move is worth more than the old, by the card's exact values. The positions come from some sample games.
// The values have no noise, so a few games are enough to tell which changes are worth valuing exactly.

const (
	sampleGames = 1200
	// conditionCost is the points that a condition must gain, to be worth remembering.
	conditionCost = 0.02
	// beamWidth is how many sets of conditions are tried with one more.
	beamWidth = 6

	moveSlots = 48
)

// visit is one decision of a sample game.
type visit struct {
	open    yacht.Boxes
	hand    dice.Hand
	move    sim.Move
	legal   sim.Moves
	holding facts
	// gains has what each legal move gains on the card's own, divided by the number of games.
	gains *[moveSlots]float32
}

// survey is the positions that a card meets.
type survey struct {
	*player
	card   Card
	needs  []facts
	visits []visit
	// left is leftAt for each place.
	left [][]sim.Moves
}

// newSurvey values a card, and plays its sample games.
func (t *Terms) newSurvey(ctx context.Context, card Card, luck dice.Luck) (*survey, error) {
	values, err := t.Evaluate(ctx, &card)
	if err != nil {
		return nil, err
	}
	s := &survey{player: t.newPlayer(card), card: card}
	for _, rule := range card.Rules {
		s.needs = append(s.needs, factsOf(rule.Conditions))
	}
	games := make([][]visit, sampleGames)
	workers := parallel.NewWorkers(func() *solver.TurnValues { return new(solver.TurnValues) })
	err = workers.Each(ctx, sampleGames, func(turn *solver.TurnValues, game int) {
		games[game] = s.playGame(values, turn, luck.Branch(game).Stream())
	})
	s.visits = slices.Concat(games...)
	for place := range len(card.Rules) + 1 {
		s.left = append(s.left, s.leftAt(place))
	}
	return s, err
}

func (s *survey) playGame(values *solver.PlayValues, turn *solver.TurnValues, stream dice.Stream) []visit {
	rules := s.Terms.rules
	visits := make([]visit, 0, s.start.Open().Len()*rules.Rolls)
	gains := make([][moveSlots]float32, cap(visits))
	moves := make(solver.TurnMoves, rules.Rolls)
	for sheet := s.start; sheet.Open() != 0; {
		s.Plan(sheet.Open(), sheet.Upper(), moves)
		onSheet := s.factsOn(sheet.Open(), sheet.Upper())
		values.Turn(turn, sheet, moves)
		var kept []int
		for rerolls := rules.Rolls - 1; ; rerolls-- {
			hand := reroll(kept, &stream)
			move := sim.Move(moves[rerolls][hand])
			v := visit{open: sheet.Open(), hand: hand, move: move, holding: onSheet.or(s.byDice[rerolls][hand])}
			v.legal = sim.Moves(rules.Fillable(v.open, hand))
			if rerolls > 0 {
				v.legal |= yacht.Rerolls(hand)
			}
			v.gains = &gains[len(visits)]
			own := turn.Value(hand, rerolls, move)
			for other := range v.legal.All() {
				v.gains[other] = float32((turn.Value(hand, rerolls, other) - own) / sampleGames)
			}
			visits = append(visits, v)
			if move < yacht.FirstKeep {
				sheet = rules.Fill(sheet, hand, yacht.Box(move))
				break
			}
			kept = yacht.Keep(hand, move)
		}
	}
	return visits
}

func reroll(kept []int, stream *dice.Stream) dice.Hand {
	var faces [5]int
	for i := copy(faces[:], kept); i < len(faces); i++ {
		faces[i] = 1 + stream.IntN(6)
	}
	hand, _ := dice.HandOf(faces[:]...) // These are five faces.
	return hand
}

// narrow applies the card's rules from one place up to another.
func (s *survey) narrow(v *visit, among sim.Moves, from, to int) sim.Moves {
	for place := from; place < to && habit.HasChoice(among); place++ {
		if v.holding.hasAll(s.needs[place]) {
			among = habit.Prefer(among, s.wanted[s.card.Rules[place].Habit][v.open][v.hand])
		}
	}
	return among
}

// change is a visit at which a new habit would change the move.
type change struct {
	holding facts
	gain    float32
}

// leftAt returns the moves that the rules before a place leave at each visit.
func (s *survey) leftAt(place int) []sim.Moves {
	left := make([]sim.Moves, len(s.visits))
	for i := range s.visits {
		left[i] = s.narrow(&s.visits[i], s.visits[i].legal, 0, place)
	}
	return left
}

// changes appends those that a habit makes at a place on the card, where some conditions hold.
func (s *survey) changes(changes []change, h, place int, needs facts) []change {
	for i, before := range s.left[place] {
		v := &s.visits[i]
		if !habit.HasChoice(before) || !v.holding.hasAll(needs) {
			continue
		}
		if after := habit.Prefer(before, s.wanted[h][v.open][v.hand]); after != before {
			after = s.narrow(v, after, place, len(s.needs))
			// The card's own move stands if it is still among those left.
			if last := s.left[len(s.needs)][i]; after&^last == 0 && after.Has(v.move) {
				continue
			}
			if gain := v.gains[s.eye.Choose(v.open, v.hand, after)]; gain != 0 {
				changes = append(changes, change{holding: v.holding, gain: gain})
			}
		}
	}
	return changes
}

// proposal is a rule, its place on the card, and its gain to first order, less the cost of its conditions.
type proposal struct {
	rule  registry.Rule
	place int
	gain  float64
}

func byGain(a, b proposal) int { return cmp.Compare(b.gain, a.gain) }

// proposals returns the best rules of a few habits, the best first. It looks for conditions with the habit at
// some places, and then for the best place with those conditions.
func (s *survey) proposals(ctx context.Context, places ...int) ([]proposal, error) {
	slices.Sort(places)
	places = slices.Compact(places)
	best := make([]proposal, len(s.wanted))
	workers := parallel.NewWorkers(func() *[]change { return new([]change) })
	err := workers.Each(ctx, len(best), func(changes *[]change, h int) {
		best[h].rule.Habit = h
		for _, place := range places {
			*changes = s.changes((*changes)[:0], h, place, facts{})
			if conditions, gain := s.bestConditions(*changes); gain > best[h].gain {
				best[h] = proposal{rule: registry.Rule{Habit: h, Conditions: conditions}, place: place, gain: gain}
			}
		}
	})
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(best, byGain)
	best = best[:min(len(best), beamWidth)]
	err = workers.Each(ctx, len(best), func(changes *[]change, i int) {
		p := &best[i]
		for place := range s.left {
			*changes = s.changes((*changes)[:0], p.rule.Habit, place, factsOf(p.rule.Conditions))
			if gain := totalGain(*changes) - costOf(p.rule.Conditions); gain > p.gain {
				p.place, p.gain = place, gain
			}
		}
	})
	slices.SortStableFunc(best, byGain)
	return slices.DeleteFunc(best, func(p proposal) bool { return p.gain <= 0 }), err
}

func costOf(conditions []int) float64 { return float64(conditionCost * float64(len(conditions))) }

func totalGain(changes []change) (total float64) {
	for i := range changes {
		total += float64(changes[i].gain)
	}
	return total
}

// bestConditions returns the conditions under which some changes gain most, by a beam search. A set that is
// to get more conditions is ranked with its losses discounted, since those may yet be ruled out.
func (s *survey) bestConditions(changes []change) (best []int, bestGain float64) {
	lossWeights := [registry.MaxConditions]float64{0.12, 0.35}
	bestGain = totalGain(changes)
	beam := []proposal{{}}
	for _, lossWeight := range lossWeights {
		var longer []proposal
		for _, shorter := range beam {
			sums := sumByCondition(changes, factsOf(shorter.rule.Conditions))
			for c, sum := range sums[:s.conditions] {
				// A set without any gain left, or with less than the best, cannot become the best.
				if sum.gains <= bestGain || slices.Contains(shorter.rule.Conditions, c) {
					continue
				}
				conditions := append(slices.Clone(shorter.rule.Conditions), c)
				if gain := sum.gains + sum.losses - costOf(conditions); gain > bestGain+sameGain {
					best, bestGain = conditions, gain
				}
				longer = append(longer, proposal{rule: registry.Rule{Conditions: conditions}, gain: sum.gains + float64(lossWeight*sum.losses)})
			}
		}
		slices.SortStableFunc(longer, byGain)
		longer = slices.CompactFunc(longer, func(a, b proposal) bool { return math.Abs(a.gain-b.gain) < sameGain })
		beam = longer[:min(len(longer), beamWidth)]
	}
	slices.Sort(best)
	return best, bestGain
}

// sameGain is the difference under which two gains differ only by rounding.
const sameGain = 1e-7

type gainSums struct{ gains, losses float64 }

// sumByCondition sums, for each condition, the changes at which it holds along with some others. It first sums
// them by each byte of their facts, which takes far fewer additions than going by each bit.
func sumByCondition(changes []change, needs facts) (sums [mostConditions]gainSums) {
	const byteBits = 8
	var bySign [2][mostConditions / byteBits][1 << byteBits]float64
	for i := range changes {
		c := &changes[i]
		if !c.holding.hasAll(needs) {
			continue
		}
		byByte, gain := &bySign[math.Float32bits(c.gain)>>31], float64(c.gain)
		for w, word := range &c.holding {
			for b := w * byteBits; word != 0; b++ {
				byByte[b][uint8(word)] += gain
				word >>= byteBits
			}
		}
	}
	for b := range bySign[0] {
		for value := range bySign[0][b] {
			gains, losses := bySign[0][b][value], bySign[1][b][value]
			for set := uint8(value); set != 0 && gains != losses; set &= set - 1 {
				sum := &sums[b*byteBits+bits.TrailingZeros8(set)]
				sum.gains += gains
				sum.losses += losses
			}
		}
	}
	return sums
}

// betterWeights climbs from the card's pars by their gain to first order. Pars move by whole points, and the
// weight of the upper boxes by halves, so that a person can do the sums.
func (s *survey) betterWeights() solver.BoxWeights {
	var choices []visit
	for i, v := range s.visits {
		v.legal = s.left[len(s.needs)][i]
		if v.legal&^yacht.Fills == 0 && habit.HasChoice(v.legal) {
			choices = append(choices, v)
		}
	}
	const leastGain = 0.004
	best, bestGain := s.card.Weights, 0.0
	for improved := true; improved; {
		improved = false
		for _, step := range weightSteps(s.start.Open()) {
			weights := best
			weights.Upper += step.Upper
			for box, change := range step.Pars {
				weights.Pars[box] += change
			}
			eye, gain := NewEye(s.Terms.rules, weights), 0.0
			for i := range choices {
				v := &choices[i]
				gain += float64(v.gains[eye.Choose(v.open, v.hand, v.legal)])
			}
			if gain > bestGain+leastGain {
				best, bestGain, improved = weights, gain, true
			}
		}
	}
	return best
}

// weightSteps returns the changes to try: to each par, to all the upper pars, and to the weight of the upper
// boxes, with their pars changed so that two or three of a face are worth about the same as before.
func weightSteps(open yacht.Boxes) []solver.BoxWeights {
	var steps []solver.BoxWeights
	for _, size := range []float64{1, -1, 2, -2} {
		for box := range open.All() {
			var step solver.BoxWeights
			step.Pars[box] = size
			steps = append(steps, step)
		}
		together, aboutTwo, aboutThree := solver.BoxWeights{}, solver.BoxWeights{Upper: size / 2}, solver.BoxWeights{Upper: size / 2}
		for box := range (open & yacht.Upper).All() {
			face := float64(box-yacht.Ones) + 1
			together.Pars[box] = size
			aboutTwo.Pars[box] = math.Round(face * size)
			aboutThree.Pars[box] = math.Round(3 * face * size / 2)
		}
		steps = append(steps, together, aboutTwo, aboutThree)
	}
	return steps
}
