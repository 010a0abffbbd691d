package solver

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// Playing to win.
//
// The best chance of winning depends on every sheet at the table, which makes far too many positions to
// solve. So the champion looks only to the end of its turn. It values each outcome by the chance of winning
// if everyone, itself included, played for the mean from there on. That is a sum over its own forecast, of each
// final score's probability times that score's share of the win. It then plays the turn exactly for those
// values, and thinks again at the next one.
//
// Its chances are therefore estimates. They lie a little below what it wins against opponents that play for
// the mean, since they leave out what it will gain in later turns, and they are rounded as forecasts are.

// MaxOpponents is the most opponents that a Champion can take into account.
const MaxOpponents = limits.MaxSeats - 1

// Opponent is what can be seen of another player at the table. It comes from Playing or Finished.
type Opponent struct {
	sheet yacht.Sheet // the zero Sheet once the opponent's game is over
	final int
}

// Playing returns the opponent with a sheet, which may have no box open. The sheet must be of the
// champion's rules, but need not be one that can follow its start.
func Playing(sheet yacht.Sheet) Opponent {
	if sheet.Open() == noBoxes {
		return Finished(sheet.Score())
	}
	return Opponent{sheet: sheet}
}

// Finished returns the opponent whose game has ended with a score.
func Finished(score int) Opponent { return Opponent{final: score} }

// Champion estimates chances of winning, with ties split. It is safe for concurrent use.
//
// Its methods take the player's own sheet, which must be one that can follow the start, and up to MaxOpponents
// opponents, whose order does not matter. If an opponent's sheet cannot follow the start, they first work out
// the forecasts from that sheet, and keep them. Their only error is the context's.
type Champion struct {
	own *stateForecasts
	// tables has own, and then those for opponents. A state has the same forecast in each that covers it.
	// The list is replaced when it grows, so that reading it takes no lock.
	tables    atomic.Pointer[[]*stateForecasts]
	extending sync.Mutex
}

// NewChampion works out the forecasts of a solution, whose goal must be WholeGame. That is quicker if the
// solution has a decision table. The only error is the context's.
func NewChampion(ctx context.Context, solution *Solution) (*Champion, error) {
	own, err := newStateForecasts(ctx, solution)
	if err != nil {
		return nil, err
	}
	c := &Champion{own: own}
	c.tables.Store(&[]*stateForecasts{own})
	return c, nil
}

// prepare works out the forecasts from an opponent's sheet, unless the champion has them.
func (c *Champion) prepare(ctx context.Context, opponent Opponent) error {
	if opponent.sheet.Open() == noBoxes {
		return nil
	}
	if table := c.tableFor(opponent.sheet); table != nil {
		return table.provide(ctx, opponent.sheet, opponent.sheet.Open().Len())
	}
	c.extending.Lock()
	defer c.extending.Unlock()
	if c.tableFor(opponent.sheet) != nil {
		return nil // Another goroutine has just done it.
	}
	solution, err := Solve(ctx, c.own.rules, opponent.sheet, WholeGame)
	if err != nil {
		return err
	}
	table, err := newStateForecasts(ctx, solution)
	if err != nil {
		return err
	}
	tables := append(slices.Clone(*c.tables.Load()), table)
	c.tables.Store(&tables)
	return nil
}

// prepareTurn sees to the forecasts of the states to which the player's own turn can lead.
func (c *Champion) prepareTurn(ctx context.Context, sheet yacht.Sheet) error {
	return c.own.provide(ctx, sheet, sheet.Open().Len()-1)
}

// tableFor returns a table that covers a sheet, or nil.
func (c *Champion) tableFor(sheet yacht.Sheet) *stateForecasts {
	for _, table := range *c.tables.Load() {
		if table.covers(sheet) {
			return table
		}
	}
	return nil
}

// nothingToCome is the forecast of a finished game, whose bonus has been paid.
var nothingToCome = exactly(0)

// finalScoreOf returns the distribution of the final score of an opponent that has been prepared.
func (c *Champion) finalScoreOf(opponent Opponent) finalScore {
	if opponent.sheet.Open() == noBoxes {
		return finalScore{points: opponent.final, toCome: nothingToCome}
	}
	table := c.tableFor(opponent.sheet)
	return finalScore{points: table.scoreWithoutBonus(opponent.sheet), toCome: table.forecastOf(opponent.sheet)}
}

// estimateWin works out the chances of a sheet's turn.
func (c *Champion) estimateWin(ctx context.Context, sheet yacht.Sheet, opponents []Opponent) (*TurnChances, error) {
	if err := c.prepareTurn(ctx, sheet); err != nil {
		return nil, err
	}
	var scores []finalScore
	for _, opponent := range opponents {
		if err := c.prepare(ctx, opponent); err != nil {
			return nil, err
		}
		scores = append(scores, c.finalScoreOf(opponent))
	}
	var curve winCurve
	curve.set(scores)
	t := c.own
	return newTurnChances(t.stateSpace, t.keyOf(sheet), func(_ int, o *outcome) float64 {
		toCome := t.forecasts[t.stateIndex(o.next, sheet.Upper()+o.upperGain())]
		return curve.chanceOf(t.scoreWithoutBonus(sheet)+o.gain(), toCome)
	}), nil
}

// Chances sets the estimated chance of winning after each of a turn's moves. It takes no opponents from the turn.
func (c *Champion) Chances(ctx context.Context, turn *yacht.Turn, opponents []Opponent, chances *MoveValues) error {
	estimate, err := c.estimateWin(ctx, turn.Sheet(), opponents)
	if err != nil {
		return err
	}
	estimate.MoveChances(turn, chances)
	return nil
}

// Chance returns the estimated chance of winning from a sheet with a box open, before the turn's first roll.
func (c *Champion) Chance(ctx context.Context, sheet yacht.Sheet, opponents []Opponent) (float64, error) {
	estimate, err := c.estimateWin(ctx, sheet, opponents)
	if err != nil {
		return 0, err
	}
	rules := &c.own.rules
	var sum float64
	var chances MoveValues
	for hand := range dice.Hand(dice.Hands) {
		turn := rules.Turn(sheet, hand, rules.Rolls-1)
		estimate.MoveChances(&turn, &chances)
		sum += float64(highestValue(turn.Moves(), &chances) * float64(hand.Ways()))
	}
	return sum / dice.Throws, nil
}

// Player returns the player that keeps the moves with the best chance against its turn's opponents, and lets
// another choose among them. Once the win is settled either way, that is all the moves. The other player must go by
// the sheets and the dice alone, and note nothing.
func (c *Champion) Player(tieBreaker sim.Player[yacht.Turn]) sim.Player[yacht.Turn] {
	newObjective := func() objective { return &winObjective{champion: c, keys: map[situation]cacheKey{}} }
	return &championPlayer{champion: c, prepared: chancePlayer{
		valuer:     newMoveValuer(c.own.stateSpace, newObjective, fewCachedTurns),
		isInDoubt:  func(yacht.Sheet) bool { return true },
		tieBreaker: tieBreaker,
	}}
}

// championPlayer prepares its turns and their opponents, and leaves the rest to a chancePlayer.
type championPlayer struct {
	champion *Champion
	prepared chancePlayer
}

// Repeats tells the game that the same sheets and dice get the same moves.
func (p *championPlayer) Repeats() {}

// Choose implements sim.Player.
func (p *championPlayer) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	own := p.champion.own
	if own.supply == nil && own.start == own.rules.EmptySheet() {
		return p.prepared.Choose(ctx, turns, moves) // Every sheet has its forecast.
	}
	for i := range turns {
		if err := p.champion.prepareTurn(ctx, turns[i].Sheet()); err != nil {
			return err
		}
		for sheet := range turns[i].Opponents() {
			if err := p.champion.prepare(ctx, Playing(sheet)); err != nil {
				return err
			}
		}
	}
	return p.prepared.Choose(ctx, turns, moves)
}
