// Package card searches for the best short cards of rules that a person can follow in Yacht.
//
// A card is the player by_eye (eye.go) with its pars, under some rules. A rule is a habit with at most three
// conditions. Habits and conditions are tabulated beforehand (terms.go), so that a card's exact mean takes
// one quick pass over the states (this file). Those values also say what any other move would gain in the
// positions that the card meets, so all the rules that could be added are scored at once, to first order
// (propose.go). Only the best few are then valued exactly (search.go).
package card

import (
	"context"
	"slices"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Card is some rules in order, and the pars. Checkpoints store it.
type Card struct {
	Rules   []registry.Rule   `json:"rules"`
	Weights solver.BoxWeights `json:"weights"`
	// Mean is the exact mean score.
	Mean float64 `json:"mean"`
}

func (c Card) with(place int, rule registry.Rule) Card {
	c.Rules = slices.Insert(slices.Clone(c.Rules), place, rule)
	return c
}

func (c Card) without(place int) Card {
	c.Rules = slices.Delete(slices.Clone(c.Rules), place, place+1)
	return c
}

// player is a card that is ready to play. It implements solver.FixedPlay.
type player struct {
	*Terms
	eye   *Eye
	rules []readyRule
	// read has the conditions of all the rules.
	read facts
}

type readyRule struct {
	habit int
	// ofSheet has the rule's conditions that do not read the dice.
	ofSheet facts
	// hands lists, by the rerolls left, the hands for which the others hold.
	hands [][]dice.Hand
}

func (t *Terms) newPlayer(card Card) *player {
	p := &player{Terms: t, eye: NewEye(t.rules, card.Weights)}
	for _, rule := range card.Rules {
		needs := factsOf(rule.Conditions)
		p.read = p.read.or(needs)
		ready := readyRule{habit: rule.Habit, ofSheet: needs.and(t.ofSheet), hands: make([][]dice.Hand, t.rules.Rolls)}
		for rerolls := range ready.hands {
			for hand, holding := range t.byDice[rerolls] {
				if holding.or(t.ofSheet).hasAll(needs) && (rerolls > 0 || t.tellsBoxesApart[rule.Habit]) {
					ready.hands[rerolls] = append(ready.hands[rerolls], dice.Hand(hand))
				}
			}
		}
		p.rules = append(p.rules, ready)
	}
	return p
}

func (p *player) Alike(open yacht.Boxes, upper, other int) bool {
	byTotal := &p.byUpper[open&yacht.Upper]
	return byTotal[upper].and(p.read) == byTotal[other].and(p.read)
}

func (p *player) Plan(open yacht.Boxes, upper int, moves solver.TurnMoves) {
	holding := p.factsOn(open, upper)
	var fills [dice.Hands]sim.Moves
	ordinary := sim.Moves(p.Terms.rules.Fillable(open, p.ordinaryHand))
	for hand := range fills {
		fills[hand] = ordinary
	}
	for _, hand := range p.fiveAlike {
		fills[hand] = sim.Moves(p.Terms.rules.Fillable(open, hand))
	}
	for rerolls := range moves {
		row := &moves[rerolls]
		among := fills
		if rerolls > 0 {
			for hand := range among {
				among[hand] |= p.rerolls[hand]
			}
		}
		for i := range p.rules {
			if rule := &p.rules[i]; holding.hasAll(rule.ofSheet) {
				wanted := p.wanted[rule.habit][open]
				for _, hand := range rule.hands[rerolls] {
					among[hand] = habit.Prefer(among[hand], wanted[hand])
				}
			}
		}
		for hand, left := range &among {
			// Most moves are settled by a rule, or are the first keep that by_eye wants.
			if left&p.usualKeeps[hand] != 0 {
				left = p.usualKeeps[hand]
			}
			row[hand] = uint8(left.First())
			if habit.HasChoice(left) {
				row[hand] = uint8(p.eye.Choose(open, dice.Hand(hand), left))
			}
		}
	}
}

// Evaluate sets a card's Mean, and returns its values. The only error is the context's.
func (t *Terms) Evaluate(ctx context.Context, card *Card) (*solver.PlayValues, error) {
	values, err := t.states.Evaluate(ctx, t.newPlayer(*card))
	if err == nil {
		card.Mean = values.Mean(t.start)
	}
	return values, err
}
