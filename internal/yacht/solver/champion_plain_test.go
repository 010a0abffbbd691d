package solver

import (
	"context"
	"maps"
	"slices"
	"sync"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// This file works out the champion's chances by brute force, for its tests. It takes the optimal
// player's moves from the solver, and nothing else.

// throwsAfter returns, by the faces kept, the chance of each hand, from trying every throw of the other dice.
var throwsAfter = sync.OnceValue(func() map[faceCounts]map[dice.Hand]float64 {
	handOf := map[faceCounts]dice.Hand{}
	after := map[faceCounts]map[dice.Hand]float64{}
	for hand := range dice.Hand(dice.Hands) {
		faces := hand.Faces()
		handOf[countFaces(faces[:])] = hand
		for move := range yacht.Rerolls(hand).All() {
			after[countFaces(yacht.Keep(hand, move))] = map[dice.Hand]float64{}
		}
	}
	for kept, hands := range after {
		var throw func(counts faceCounts, chance float64)
		throw = func(counts faceCounts, chance float64) {
			if hand, isWhole := handOf[counts]; isWhole {
				hands[hand] += chance
				return
			}
			for face := range dieFaces {
				more := counts
				more[face]++
				throw(more, chance/dieFaces)
			}
		}
		throw(kept, 1)
	}
	return after
})

// plainForecasts follows the optimal player through every throw.
type plainForecasts struct {
	rules     *yacht.Rules
	solutions []*Solution
	known     map[plainState]map[int]float64
}

type plainState struct {
	open      yacht.Boxes
	upper     int
	yachtMade bool
}

// newPlainForecasts serves the sheets that can follow any of those given.
func newPlainForecasts(ctx context.Context, rules *yacht.Rules, starts ...yacht.Sheet) *plainForecasts {
	p := &plainForecasts{rules: rules, known: map[plainState]map[int]float64{}}
	for _, start := range starts {
		p.solutions = append(p.solutions, must(Solve(ctx, *rules, start, WholeGame)))
	}
	return p
}

// toCome returns the probability of each number of points still to come.
func (p *plainForecasts) toCome(ctx context.Context, sheet yacht.Sheet) map[int]float64 {
	if sheet.Open() == noBoxes {
		return map[int]float64{0: 1}
	}
	state := plainState{open: sheet.Open(), upper: sheet.Upper(), yachtMade: sheet.YachtMade()}
	if p.known[state] == nil {
		points := map[int]float64{}
		for next, chance := range p.nextSheets(ctx, sheet) {
			for later, laterChance := range p.toCome(ctx, next) {
				points[next.Score()-sheet.Score()+later] += chance * laterChance
			}
		}
		p.known[state] = points
	}
	return p.known[state]
}

// nextSheets returns the chance of each sheet after one turn.
func (p *plainForecasts) nextSheets(ctx context.Context, sheet yacht.Sheet) map[yacht.Sheet]float64 {
	player := p.solutions[slices.IndexFunc(p.solutions, func(s *Solution) bool { return s.covers(sheet) })].Table()
	blank := p.rules.Turn(sheet, 0, 0)
	sheets := map[yacht.Sheet]float64{}
	keeps := map[faceCounts]float64{{}: 1}
	for rerollsLeft := p.rules.Rolls - 1; rerollsLeft >= 0; rerollsLeft-- {
		var hands [dice.Hands]float64
		for kept, chance := range keeps {
			for hand, handChance := range throwsAfter()[kept] {
				hands[hand] += chance * handChance
			}
		}
		clear(keeps)
		for hand := range dice.Hand(dice.Hands) {
			var move [1]sim.Move
			_ = player.Choose(ctx, []yacht.Turn{blank.At(sheet, hand, rerollsLeft)}, move[:])
			if move[0] < yacht.FirstKeep {
				sheets[p.rules.Fill(sheet, hand, yacht.Box(move[0]))] += hands[hand]
			} else {
				keeps[countFaces(yacht.Keep(hand, move[0]))] += hands[hand]
			}
		}
	}
	maps.DeleteFunc(sheets, func(_ yacht.Sheet, chance float64) bool { return chance == 0 })
	return sheets
}

// plainChances values one sheet's turn against some opponents.
type plainChances struct {
	forecasts *plainForecasts
	sheet     yacht.Sheet
	opponents []Opponent

	ofScores map[int]float64
	ofSheets map[yacht.Sheet]float64
	ofKeeps  map[plainKeep]float64
}

type plainKeep struct {
	kept        faceCounts
	rerollsLeft int // after this one
}

func (p *plainForecasts) against(sheet yacht.Sheet, opponents []Opponent) *plainChances {
	return &plainChances{
		forecasts: p,
		sheet:     sheet,
		opponents: opponents,
		ofScores:  map[int]float64{},
		ofSheets:  map[yacht.Sheet]float64{},
		ofKeeps:   map[plainKeep]float64{},
	}
}

// ofScore returns a final score's share of the win. It keeps the chance of each number of opponents that
// tie with it, where none has beaten it.
func (c *plainChances) ofScore(ctx context.Context, score int) float64 {
	if share, known := c.ofScores[score]; known {
		return share
	}
	byTies := []float64{1}
	for _, opponent := range c.opponents {
		more := make([]float64, len(byTies)+1)
		for points, chance := range c.forecasts.toCome(ctx, opponent.sheet) {
			final := opponent.final + opponent.sheet.Score() + points
			for ties, before := range byTies {
				if final < score {
					more[ties] += before * chance
				} else if final == score {
					more[ties+1] += before * chance
				}
			}
		}
		byTies = more
	}
	for ties, chance := range byTies {
		c.ofScores[score] += chance / float64(1+ties)
	}
	return c.ofScores[score]
}

// ofSheet returns the chance of winning from a sheet, if everyone plays on for the mean.
func (c *plainChances) ofSheet(ctx context.Context, sheet yacht.Sheet) float64 {
	if _, known := c.ofSheets[sheet]; !known {
		for points, chance := range c.forecasts.toCome(ctx, sheet) {
			c.ofSheets[sheet] += chance * c.ofScore(ctx, sheet.Score()+points)
		}
	}
	return c.ofSheets[sheet]
}

func (c *plainChances) ofMove(ctx context.Context, turn *yacht.Turn, move sim.Move) float64 {
	if move < yacht.FirstKeep {
		return c.ofSheet(ctx, turn.Rules().Fill(c.sheet, turn.Hand(), yacht.Box(move)))
	}
	kept := countFaces(yacht.Keep(turn.Hand(), move))
	return c.ofKeep(ctx, plainKeep{kept: kept, rerollsLeft: turn.Rerolls() - 1})
}

func (c *plainChances) ofKeep(ctx context.Context, keep plainKeep) float64 {
	if _, known := c.ofKeeps[keep]; !known {
		blank := c.forecasts.rules.Turn(c.sheet, 0, 0)
		for hand, chance := range throwsAfter()[keep.kept] {
			turn := blank.At(c.sheet, hand, keep.rerollsLeft)
			best := 0.0
			for move := range turn.Moves().All() {
				best = max(best, c.ofMove(ctx, &turn, move))
			}
			c.ofKeeps[keep] += chance * best
		}
	}
	return c.ofKeeps[keep]
}
