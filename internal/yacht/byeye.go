package yacht

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/internal/yacht/card"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// ByEye names the player that works out no odds.
const ByEye = "by_eye"

var byEyeSteps = []string{
	"While a reroll is left, keep all the dice of the commonest face, the higher on a tie, and reroll the rest. " +
		"With five alike, fill a box at once.",
	"To fill a box, work out for each one that you may fill what the dice score there, even if that is 0, without " +
		"any bonus. In an upper box, multiply that by the factor under Pars. Then take off the box's par.",
	"Fill the box with the highest result, even if that is below 0, and on a tie the one listed first under Pars.",
}

// byEyeWeights has the weights of by_eye for each preset, under any house rules. They are where the search
// for cards leads when it fits the pars of a card without rules.
var byEyeWeights = map[string]solver.BoxWeights{
	"clubhouse": {Upper: 3, Pars: [yacht.Yacht + 1]float64{
		yacht.Ones: 17, yacht.Twos: 20, yacht.Threes: 29, yacht.Fours: 36, yacht.Fives: 44, yacht.Sixes: 55,
		yacht.Choice: 33, yacht.FourOfAKind: 22,
		yacht.FullHouse: 15, yacht.SmallStraight: 14, yacht.LargeStraight: 11, yacht.Yacht: 14,
	}},
	"classic": {Upper: 1.5, Pars: [yacht.Yacht + 1]float64{
		yacht.Ones: 11, yacht.Twos: 13, yacht.Threes: 17, yacht.Fours: 19, yacht.Fives: 24, yacht.Sixes: 27,
		yacht.Choice: 30, yacht.FourOfAKind: 14,
		yacht.FullHouse: 13, yacht.SmallStraight: 9, yacht.LargeStraight: 8, yacht.Yacht: 18,
	}},
	"yahtzee": {Upper: 2.5, Pars: [yacht.Yacht + 1]float64{
		yacht.Ones: 12, yacht.Twos: 16, yacht.Threes: 20, yacht.Fours: 29, yacht.Fives: 35, yacht.Sixes: 44,
		yacht.Choice: 28, yacht.ThreeOfAKind: 25, yacht.FourOfAKind: 19,
		yacht.FullHouse: 14, yacht.SmallStraight: 28, yacht.LargeStraight: 27, yacht.Yacht: 13,
	}},
	"yatzy": {Upper: 3, Pars: [yacht.Yacht + 1]float64{
		yacht.Ones: 11, yacht.Twos: 18, yacht.Threes: 24, yacht.Fours: 30, yacht.Fives: 38, yacht.Sixes: 48,
		yacht.Choice: 27, yacht.OnePair: 15, yacht.TwoPairs: 16, yacht.ThreeOfAKind: 18, yacht.FourOfAKind: 16,
		yacht.FullHouse: 9, yacht.SmallStraight: 5, yacht.LargeStraight: 6, yacht.Yacht: 12,
	}},
}

func newByEye(ctx context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	eye := card.NewEye(&setup.rules, setup.boxWeights(request.Weights))
	choose := func(turn yacht.Turn) sim.Move { return eye.Choose(turn.Sheet().Open(), turn.Hand(), turn.Moves()) }
	built := builtPlayer{Base: sim.PlayerFunc[yacht.Turn](choose)}

	if !request.WantsExact() || request.HabitsRead > registry.ReadsUpper {
		return built, nil
	}

	wantsDistribution := setup.wantsExactFigures(request)
	states := solver.NewStates(setup.rules, setup.start)
	var policy solver.Policy
	switch play := setup.fixedPlay(states, eye, request); {
	case play != nil && !wantsDistribution:
		values, err := states.Evaluate(ctx, play)
		if err == nil {
			built.ExactWithHabits = &sim.Exact{Mean: values.Mean(setup.start)}
		}
		return built, err
	case play != nil:
		policy = states.Policy(play)
	case wantsDistribution:
		policy = solver.PolicyOf(setup.rules, setup.start, habit.Over(built.Base, request.Chain))
	default:
		return built, nil
	}
	scores, _, err := solver.FinalScores(ctx, policy, false)
	if err != nil {
		return built, err
	}
	_, mean, _ := scores.Moments()
	built.ExactWithHabits = &sim.Exact{Mean: mean, Distribution: scores.Rows()}
	return built, nil
}

// playByEye is by_eye under some habits. It implements solver.FixedPlay.
type playByEye struct {
	rules  *yacht.Rules
	states *solver.States
	eye    *card.Eye
	chain  habit.Chain[yacht.Turn]
	// stretches has, by the open upper boxes and their total, a bit for each condition on that total which holds.
	stretches *[yacht.Upper + 1][card.UpperTotals]uint64
	// scratch holds values of *planScratch.
	scratch sync.Pool
}

type planScratch struct {
	filter habit.Filter[yacht.Turn]
	turns  [dice.Hands]yacht.Turn
}

// fixedPlay returns nil if the habits are not known to play alike over stretches of upper totals.
func (s *Setup) fixedPlay(states *solver.States, eye *card.Eye, request *playerRequest) solver.FixedPlay {
	play := &playByEye{rules: &s.rules, states: states, eye: eye, chain: request.Chain, stretches: new([yacht.Upper + 1][card.UpperTotals]uint64)}
	play.scratch.New = func() any { return new(planScratch) }
	if request.HabitsRead == registry.ReadsDice {
		return play
	}
	onUpper, isAll := s.conditionsOnUpper(request.Habits)
	if !isAll {
		return nil
	}
	turns := card.TurnsAtEachTotal(&s.rules, states)
	for bit, when := range onUpper {
		condition, _, _ := s.language().Condition(when) // It is one of the game's own.
		for i, holds := range habit.HoldsIn(condition, turns) {
			if sheet := turns[i].Sheet(); holds {
				play.stretches[sheet.Open()&yacht.Upper][sheet.Upper()] |= 1 << bit
			}
		}
	}
	return play
}

// conditionsOnUpper returns those of the game's Conditions on the upper total that some habits have in their When.
// isAll is false if the habits read that total in another way, which could make each total play differently.
// It is false too if they may fail, since they would be asked about positions that no game comes to.
func (s *Setup) conditionsOnUpper(specs []registry.HabitSpec) (onUpper []string, isAll bool) {
	language := s.language()
	var known []string
	for _, condition := range s.Conditions() {
		if _, reads := language.PartsOf(condition.When, nil); reads != registry.ReadsDice {
			known = append(known, condition.When)
		}
	}
	for _, spec := range specs {
		found, restReads := language.PartsOf(cmp.Or(spec.When, "true"), known)
		_, expressionReads := language.PartsOf(cmp.Or(spec.Expression, "true"), nil)
		if max(restReads, expressionReads) != registry.ReadsDice {
			return nil, false
		}
		onUpper = append(onUpper, found...)
	}
	slices.Sort(onUpper)
	return slices.Compact(onUpper), language.NeverFails(specs...)
}

func (p *playByEye) Alike(open yacht.Boxes, upper, other int) bool {
	return p.stretches[open&yacht.Upper][upper] == p.stretches[open&yacht.Upper][other]
}

func (p *playByEye) Plan(open yacht.Boxes, upper int, moves solver.TurnMoves) {
	sheet, _ := p.states.Sheet(open, upper) // A game can have this state.
	scratch, _ := p.scratch.Get().(*planScratch)
	defer p.scratch.Put(scratch)
	blank := p.rules.Turn(sheet, 0, 0)
	for rerolls := range moves {
		for hand := range dice.Hand(dice.Hands) {
			scratch.turns[hand] = blank.At(sheet, hand, rerolls)
		}
		for hand, among := range card.Narrow(&scratch.filter, p.chain, scratch.turns[:]) {
			moves[rerolls][hand] = uint8(p.eye.Choose(open, dice.Hand(hand), among))
		}
	}
}
