package solver

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/habit"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

func drawWeights(t *rapid.T) BoxWeights {
	weights := BoxWeights{Upper: float64(rapid.IntRange(-20, 30).Draw(t, "tenths of upper")) / 10}
	for box := range weights.Pars {
		weights.Pars[box] = float64(rapid.IntRange(-40, 60).Draw(t, "par"))
	}
	return weights
}

// plainTurn values one sheet's turn for some weights, by trying every move and every die.
type plainTurn struct {
	rules   *yacht.Rules
	sheet   yacht.Sheet
	weights BoxWeights
	seen    map[plainRoll]float64
}

type plainRoll struct {
	faces   [diceInHand]int // ascending, with 0 for a die still to be thrown
	rerolls int
}

func (p *plainTurn) valueOfMove(turn *yacht.Turn, move sim.Move) float64 {
	if move >= yacht.FirstKeep {
		roll := plainRoll{rerolls: turn.Rerolls() - 1}
		copy(roll.faces[:], yacht.Keep(turn.Hand(), move))
		return p.valueOfRoll(roll)
	}
	box := yacht.Box(move)
	points := float64(turn.Points(box))
	if yacht.Upper.Has(box) {
		points *= p.weights.Upper
	}
	return points - p.weights.Pars[box]
}

func (p *plainTurn) valueOfTurn(turn *yacht.Turn) float64 {
	best := math.Inf(-1)
	for move := range turn.Moves().All() {
		best = max(best, p.valueOfMove(turn, move))
	}
	return best
}

func (p *plainTurn) valueOfRoll(roll plainRoll) float64 {
	slices.Sort(roll.faces[:])
	value, known := p.seen[roll]
	if known {
		return value
	}
	if roll.faces[0] > 0 {
		value = p.valueOfTurn(new(p.rules.Turn(p.sheet, must(dice.HandOf(roll.faces[:]...)), roll.rerolls)))
	} else {
		next := roll
		for face := 1; face <= dieFaces; face++ {
			next.faces[0] = face
			value += p.valueOfRoll(next) / dieFaces
		}
	}
	p.seen[roll] = value
	return value
}

func TestWeightedPlaysTheBestMoveWithOrWithoutADecisionTable(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		weights := drawWeights(t)
		weighted := NewWeightedTurns(g.rules, g.start)
		// Every turn comes twice, the second time with fewer moves.
		turns := g.drawTurns(t)
		allowed := sim.Moves(rapid.Uint64().Draw(t, "allowed"))
		for _, turn := range turns {
			turns = append(turns, turn.Only(habit.Prefer(turn.Moves(), allowed)))
		}
		fromTable := choose(t, weighted.Solve(weights).Table(), turns)
		turnByTurn := choose(t, weighted.Player(weights), turns)

		plain := plainTurn{rules: &g.rules, sheet: turns[0].Sheet(), weights: weights, seen: map[plainRoll]float64{}}
		for i, move := range fromTable {
			turn := &turns[i]
			if turnByTurn[i] != move {
				t.Fatalf("%s: plays %s from the table, but %s without",
					turn, turn.Describe(move), turn.Describe(turnByTurn[i]))
			}
			if got, want := plain.valueOfMove(turn, move), plain.valueOfTurn(turn); !near(got, want) {
				t.Fatalf("%s: %s is worth %v, and the best move %v", turn, turn.Describe(move), got, want)
			}
		}
	})
}
