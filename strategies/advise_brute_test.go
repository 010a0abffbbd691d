package strategies_test

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// This file is a brute force for Yacht's advice. It knows only the rules: it keeps whole sheets, lists every
// way in which the dice can fall, and shares no code with the solver.

// bruteRolls holds the chance of each hand after each way to reroll.
type bruteRolls struct {
	keepOf [dice.Hands][64]int     // by hand and move: an index of after
	after  [][]weighted[dice.Hand] // by the dice kept; none are kept at index 0
}

type weighted[T any] struct {
	what   T
	chance float64
}

var sharedBruteRolls = sync.OnceValue(func() *bruteRolls {
	rolls := &bruteRolls{after: [][]weighted[dice.Hand]{handsAfterKeeping(nil)}}
	indexOf := map[string]int{"[]": 0}
	for hand := range dice.Hand(dice.Hands) {
		for move := range yacht.Rerolls(hand).All() {
			kept := yacht.Keep(hand, move)
			name := fmt.Sprint(kept)
			if _, isKnown := indexOf[name]; !isKnown {
				indexOf[name] = len(rolls.after)
				rolls.after = append(rolls.after, handsAfterKeeping(kept))
			}
			rolls.keepOf[hand][move] = indexOf[name]
		}
	}
	return rolls
})

func handsAfterKeeping(kept []int) []weighted[dice.Hand] {
	var chances [dice.Hands]float64
	var throw func(faces []int, chance float64)
	throw = func(faces []int, chance float64) {
		if len(faces) == 5 {
			chances[must(dice.HandOf(faces...))] += chance
			return
		}
		for face := 1; face <= 6; face++ {
			throw(append(slices.Clone(faces), face), chance/6)
		}
	}
	throw(kept, 1)
	var hands []weighted[dice.Hand]
	for hand, chance := range chances {
		if chance > 0 {
			hands = append(hands, weighted[dice.Hand]{what: dice.Hand(hand), chance: chance})
		}
	}
	return hands
}

// bruteTurn is one turn, played for the highest worth of the sheet that it leaves.
type bruteTurn struct {
	rules *yacht.Rules
	sheet yacht.Sheet
	boxes [dice.Hands][16]float64 // by hand and box: the worth
	keeps [][]float64             // by the rerolls left afterwards, and the dice kept
}

func newBruteTurn(rules *yacht.Rules, sheet yacht.Sheet, worth func(yacht.Sheet) float64) *bruteTurn {
	b := &bruteTurn{rules: rules, sheet: sheet}
	for hand := range dice.Hand(dice.Hands) {
		for box := range rules.Fillable(sheet.Open(), hand).All() {
			b.boxes[hand][box] = worth(rules.Fill(sheet, hand, box))
		}
	}
	rolls := sharedBruteRolls()
	for rerolls := range rules.Rolls {
		var hands [dice.Hands]float64
		for hand := range dice.Hand(dice.Hands) {
			hands[hand] = b.moveValue(hand, rerolls, b.bestMove(hand, rerolls))
		}
		keeps := make([]float64, len(rolls.after))
		for keep, outcomes := range rolls.after {
			for _, outcome := range outcomes {
				keeps[keep] += outcome.chance * hands[outcome.what]
			}
		}
		b.keeps = append(b.keeps, keeps)
	}
	return b
}

func (b *bruteTurn) value() float64 { return b.keeps[b.rules.Rolls-1][0] }

func (b *bruteTurn) moveValue(hand dice.Hand, rerolls int, move sim.Move) float64 {
	if move < yacht.FirstKeep {
		return b.boxes[hand][move]
	}
	return b.keeps[rerolls-1][sharedBruteRolls().keepOf[hand][move]]
}

// bestMove gives a tie to the lowest move, as the rules for optimal say.
func (b *bruteTurn) bestMove(hand dice.Hand, rerolls int) sim.Move {
	moves := sim.Moves(b.rules.Fillable(b.sheet.Open(), hand))
	if rerolls > 0 {
		moves |= yacht.Rerolls(hand)
	}
	best := moves.First()
	highest := b.moveValue(hand, rerolls, best)
	for move := range moves.All() {
		if value := b.moveValue(hand, rerolls, move); value > highest+1e-11 {
			best = move
			highest = value
		}
	}
	return best
}

// sheetsAfter returns the chance of each sheet at the end of the turn, after a move and then the best ones.
func (b *bruteTurn) sheetsAfter(hand dice.Hand, rerolls int, move sim.Move) map[yacht.Sheet]float64 {
	if move < yacht.FirstKeep {
		return map[yacht.Sheet]float64{b.rules.Fill(b.sheet, hand, yacht.Box(move)): 1}
	}
	return b.sheetsAfterKeeping(sharedBruteRolls().keepOf[hand][move], rerolls-1)
}

func (b *bruteTurn) sheetsAfterKeeping(keep, rerollsAfter int) map[yacht.Sheet]float64 {
	rolls := sharedBruteRolls()
	sheets := map[yacht.Sheet]float64{}
	keeps := map[int]float64{keep: 1}
	for rerolls := rerollsAfter; rerolls >= 0; rerolls-- {
		next := map[int]float64{}
		for keep, chance := range keeps {
			for _, outcome := range rolls.after[keep] {
				hand := outcome.what
				if move := b.bestMove(hand, rerolls); move < yacht.FirstKeep {
					sheets[b.rules.Fill(b.sheet, hand, yacht.Box(move))] += chance * outcome.chance
				} else {
					next[rolls.keepOf[hand][move]] += chance * outcome.chance
				}
			}
		}
		keeps = next
	}
	return sheets
}

// bruteMean plays for the mean.
type bruteMean struct {
	rules *yacht.Rules
	turns map[yacht.Sheet]*bruteTurn
	next  map[yacht.Sheet]map[yacht.Sheet]float64
}

func newBruteMean(rules *yacht.Rules) *bruteMean {
	return &bruteMean{
		rules: rules,
		turns: map[yacht.Sheet]*bruteTurn{},
		next:  map[yacht.Sheet]map[yacht.Sheet]float64{},
	}
}

func (m *bruteMean) turn(sheet yacht.Sheet) *bruteTurn {
	if m.turns[sheet] == nil {
		m.turns[sheet] = newBruteTurn(m.rules, sheet, func(after yacht.Sheet) float64 {
			if after.Open() == 0 {
				return float64(after.Score())
			}
			return m.turn(after).value()
		})
	}
	return m.turns[sheet]
}

// nextSheets returns the chance of each sheet a turn later. A finished one stays as it is.
func (m *bruteMean) nextSheets(sheet yacht.Sheet) map[yacht.Sheet]float64 {
	if sheet.Open() == 0 {
		return map[yacht.Sheet]float64{sheet: 1}
	}
	if m.next[sheet] == nil {
		m.next[sheet] = m.turn(sheet).sheetsAfterKeeping(0, m.rules.Rolls-1)
	}
	return m.next[sheet]
}

// finalMoments plays some sheets to the end, and returns the mean and standard deviation of their scores.
func (m *bruteMean) finalMoments(sheets map[yacht.Sheet]float64) (mean, sd float64) {
	scores := map[int]float64{}
	for len(sheets) > 0 {
		later := map[yacht.Sheet]float64{}
		for sheet, chance := range sheets {
			if sheet.Open() == 0 {
				scores[sheet.Score()] += chance
				continue
			}
			for next, nextChance := range m.nextSheets(sheet) {
				later[next] += chance * nextChance
			}
		}
		sheets = later
	}
	for score, chance := range scores {
		mean += chance * float64(score)
	}
	var variance float64
	for score, chance := range scores {
		variance += chance * (float64(score) - mean) * (float64(score) - mean)
	}
	return mean, math.Sqrt(variance)
}

// bruteTable is every sheet at a table, the player's first. The seats that nobody takes have the zero Sheet.
type bruteTable [limits.MaxSeats]yacht.Sheet

// bruteGoal plays for a goal, while the others at the table play for the mean.
type bruteGoal struct {
	*bruteMean
	// worth values a table at which everyone has finished.
	worth func(bruteTable) float64
	known map[bruteTableAt]float64
}

type bruteTableAt struct {
	table bruteTable
	seat  int
}

func (g *bruteGoal) ownTurn(table bruteTable) *bruteTurn {
	return newBruteTurn(g.rules, table[0], func(after yacht.Sheet) float64 {
		later := table
		later[0] = after
		return g.chance(later, 1)
	})
}

// chance values a table at which it is some seat's turn.
func (g *bruteGoal) chance(table bruteTable, seat int) float64 {
	isPlaying := func(sheet yacht.Sheet) bool { return sheet.Open() != 0 }
	if !slices.ContainsFunc(table[:], isPlaying) {
		return g.worth(table)
	}
	for !isPlaying(table[seat%len(table)]) {
		seat++
	}
	at := bruteTableAt{table: table, seat: seat % len(table)}
	chance, isKnown := g.known[at]
	if isKnown {
		return chance
	}
	if at.seat == 0 {
		chance = g.ownTurn(table).value()
	} else {
		for next, nextChance := range g.nextSheets(table[at.seat]) {
			table[at.seat] = next
			chance += nextChance * g.chance(table, at.seat+1)
		}
	}
	g.known[at] = chance
	return chance
}
