package solver

import (
	"flag"
	"math"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// near allows for rounding, and for the ties that the solver breaks within tieTolerance.
func near(a, b float64) bool { return math.Abs(a-b) < 1e-7 }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// lateGame is some rules and a sheet with few boxes open, which is quick to solve.
type lateGame struct {
	rules yacht.Rules
	start yacht.Sheet
}

// drawLateGame draws a preset with house rules, and a sheet with one to three boxes open.
func drawLateGame(t *rapid.T) *lateGame {
	rules := must(yacht.Preset(rapid.SampledFrom(yacht.Presets()).Draw(t, "preset")))
	rules.Rolls = rapid.SampledFrom([]int{3, 2, 1, 4}).Draw(t, "rolls")
	if rules.Joker != yacht.NoJoker {
		jokers := []yacht.Joker{yacht.ForcedJoker, yacht.FreeJoker, yacht.NoJoker}
		rules.Joker = rapid.SampledFrom(jokers).Draw(t, "joker")
	}
	if rapid.Bool().Draw(t, "has own points") {
		drawBoxPoints(t, &rules)
	}
	rules.InOrder = rapid.IntRange(0, 3).Draw(t, "order") == 3

	g := &lateGame{rules: rules, start: rules.EmptySheet()}
	openBoxes := rapid.SampledFrom([]int{3, 2, 1}).Draw(t, "open boxes")
	g.start = g.drawSheet(t, openBoxes)

	// Random dice seldom come near the usual bonus, so the bonus is put near the upper total instead.
	score := g.start.Score()
	if g.start.Upper() >= rules.BonusAt {
		score -= rules.Bonus
	}
	bonusAt := g.start.Upper() + rapid.IntRange(-3, 25).Draw(t, "points short of the bonus")
	g.rules.BonusAt = min(max(bonusAt, 1), mostUpperPoints(yacht.Upper))
	if g.start.Upper() >= g.rules.BonusAt {
		score += rules.Bonus
	}
	g.start = must(g.rules.Sheet(g.start.Open(), g.start.Upper(), score, g.start.YachtMade()))
	return g
}

// drawBoxPoints sets the house rules for what the boxes pay.
func drawBoxPoints(t *rapid.T, rules *yacht.Rules) {
	points := rapid.IntRange(1, 100)
	rules.SmallStraightPoints = points.Draw(t, "small straight")
	rules.LargeStraightPoints = points.Draw(t, "large straight")
	rules.FullHousePoints = rapid.OneOf(rapid.Just(yacht.SumOfDice), points).Draw(t, "full house")
	if rules.Name() == "yahtzee" {
		rules.ExtraYachtPoints = rapid.IntRange(0, 200).Draw(t, "extra yacht")
	}
}

// drawHand favours five alike, for which the solver has special cases.
func drawHand(t *rapid.T) dice.Hand {
	if rapid.IntRange(0, 3).Draw(t, "kind of hand") == 3 {
		return rapid.SampledFrom(fiveAlikeHands[:]).Draw(t, "five alike")
	}
	return dice.Hand(rapid.IntRange(0, dice.Hands-1).Draw(t, "hand"))
}

// drawSheet plays on from the start, at random, until so many boxes are open.
func (g *lateGame) drawSheet(t *rapid.T, openBoxes int) yacht.Sheet {
	sheet := g.start
	for sheet.Open().Len() > openBoxes {
		hand := drawHand(t)
		box := drawMove(t, sim.Moves(g.rules.Fillable(sheet.Open(), hand)))
		sheet = g.rules.Fill(sheet, hand, yacht.Box(box))
	}
	return sheet
}

func drawMove(t *rapid.T, among sim.Moves) sim.Move {
	var moves []sim.Move
	for move := range among.All() {
		moves = append(moves, move)
	}
	return rapid.Permutation(moves).Draw(t, "moves")[0]
}

// drawTurns draws a sheet and a number of rerolls left, and returns the turn for every hand.
func (g *lateGame) drawTurns(t *rapid.T) []yacht.Turn {
	sheet := g.drawSheet(t, rapid.IntRange(1, g.start.Open().Len()).Draw(t, "boxes left"))
	return g.turnsAt(sheet, rapid.IntRange(0, g.rules.Rolls-1).Draw(t, "rerolls left"))
}

// turnsAt returns the turn for every hand. Each has a seat of its own, for the habits' notes.
func (g *lateGame) turnsAt(sheet yacht.Sheet, rerollsLeft int) []yacht.Turn {
	turns := make([]yacht.Turn, dice.Hands)
	for hand := range turns {
		turns[hand] = g.rules.Turn(sheet, dice.Hand(hand), rerollsLeft)
	}
	return turns
}

func (g *lateGame) solve(t *rapid.T, horizon Horizon) *Solution {
	return must(Solve(t.Context(), g.rules, g.start, horizon))
}

func drawHorizon(t *rapid.T) Horizon {
	return rapid.SampledFrom([]Horizon{WholeGame, ThisTurn}).Draw(t, "horizon")
}

func choose(t *rapid.T, player sim.Player[yacht.Turn], turns []yacht.Turn) []sim.Move {
	moves := make([]sim.Move, len(turns))
	if err := player.Choose(t.Context(), turns, moves); err != nil {
		t.Fatal(err)
	}
	return moves
}
