package solver

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"fivedice/internal/habit"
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
const MaxOpponents = sim.MaxSeats - 1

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
	own *forecastTable
	// tables has own, and then those for opponents. A state has the same forecast in each that covers it.
	// The list is replaced when it grows, so that reading it takes no lock.
	tables    atomic.Pointer[[]*forecastTable]
	extending sync.Mutex

	// valuers holds *winValuer values, so that goroutines need no lock.
	valuers sync.Pool
}

// NewChampion works out the forecasts of a solution, whose goal must be WholeGame. That is quicker if the
// solution has a decision table. The only error is the context's.
func NewChampion(ctx context.Context, solution *Solution) (*Champion, error) {
	own, err := newForecastTable(ctx, solution)
	if err != nil {
		return nil, err
	}
	c := &Champion{own: own}
	c.tables.Store(&[]*forecastTable{own})
	plan := newSheetPlan(&own.rules)
	c.valuers.New = func() any { return newWinValuer(c, plan) }
	return c, nil
}

// Prepare works out the forecasts from an opponent's sheet, unless the champion has them. That happens anyway
// when they are first needed, but calling it beforehand keeps the wait out of the games.
func (c *Champion) Prepare(ctx context.Context, opponent Opponent) error {
	if opponent.sheet.Open() == noBoxes || c.tableFor(opponent.sheet) != nil {
		return nil
	}
	c.extending.Lock()
	defer c.extending.Unlock()
	if c.tableFor(opponent.sheet) != nil {
		return nil // Another goroutine has just done it.
	}
	solution, err := Solve(ctx, c.own.rules, opponent.sheet, WholeGame, false)
	if err != nil {
		return err
	}
	table, err := newForecastTable(ctx, solution)
	if err != nil {
		return err
	}
	tables := append(slices.Clone(*c.tables.Load()), table)
	c.tables.Store(&tables)
	return nil
}

// tableFor returns a table that covers a sheet, or nil.
func (c *Champion) tableFor(sheet yacht.Sheet) *forecastTable {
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

// Chances sets the estimated chance of winning after each of a turn's moves. It takes no opponents from the turn.
func (c *Champion) Chances(ctx context.Context, turn *yacht.Turn, opponents []Opponent, chances *MoveValues) error {
	return c.eachAgainst(ctx, []yacht.Turn{*turn}, opponents, func(_ int, values *MoveValues) {
		for move := range turn.Moves().All() {
			chances[move] = values[move]
		}
	})
}

// Chance returns the estimated chance of winning from a sheet with a box open, before the turn's first roll.
func (c *Champion) Chance(ctx context.Context, sheet yacht.Sheet, opponents []Opponent) (float64, error) {
	rules := &c.own.rules
	blank := rules.Turn(sheet, 0, 0)
	turns := make([]yacht.Turn, dice.Hands)
	for hand := range turns {
		turns[hand] = blank.At(sheet, dice.Hand(hand), rules.Rolls-1)
	}
	var best [dice.Hands]float64
	err := c.eachAgainst(ctx, turns, opponents, func(hand int, chances *MoveValues) {
		best[hand] = highestValue(turns[hand].Moves(), chances)
	})
	var sum float64
	for hand, chance := range best {
		sum += float64(chance * float64(dice.Hand(hand).Ways()))
	}
	return sum / dice.Throws, err
}

// eachAgainst values the moves of some turns, all against the same opponents.
func (c *Champion) eachAgainst(ctx context.Context, turns []yacht.Turn, opponents []Opponent, use valuesFunc) error {
	v := c.valuers.Get().(*winValuer)
	defer c.valuers.Put(v)
	v.begin(turns, use)
	defer v.finish()
	for i := range turns {
		s := situation{own: turns[i].Sheet()}
		for _, opponent := range opponents {
			s.add(opponent)
		}
		if err := v.value(ctx, i, &s); err != nil {
			return err
		}
	}
	return nil
}

// Player returns the player that keeps the moves with the best chance against its turn's opponents, and lets
// another choose among them. Once the win is settled either way, that is all the moves.
func (c *Champion) Player(tieBreaker yacht.Player) yacht.Player {
	return &championPlayer{champion: c, tieBreaker: tieBreaker}
}

type championPlayer struct {
	champion   *Champion
	tieBreaker yacht.Player
	batches    sync.Pool
}

// championBatch is the memory of one call of Choose, kept so that games allocate none.
type championBatch struct {
	turns []yacht.Turn
	moves []sim.Move
	ties  questions
	// useChances is chooseByChance, bound once, since binding a method allocates.
	useChances valuesFunc
}

func (b *championBatch) chooseByChance(i int, chances *MoveValues) {
	best := Tied(b.turns[i].Moves(), chances)
	if habit.HasChoice(best) {
		b.ties.add(i, b.turns[i].Only(best))
	} else {
		b.moves[i] = best.First()
	}
}

// Choose implements sim.Player.
func (p *championPlayer) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	batch, reused := p.batches.Get().(*championBatch)
	if !reused {
		batch = new(championBatch)
		batch.useChances = batch.chooseByChance
	}
	batch.turns = turns
	batch.moves = moves
	if len(turns) > 0 {
		turns[0].AskForSmallBatches()
	}
	if err := p.chooseOrFindTies(ctx, batch); err != nil {
		return err // The batch may hold ties that nobody will ask about, so it is not used again.
	}
	defer p.batches.Put(batch)
	return batch.ties.ask(ctx, p.tieBreaker, moves)
}

func (p *championPlayer) chooseOrFindTies(ctx context.Context, batch *championBatch) error {
	v := p.champion.valuers.Get().(*winValuer)
	defer p.champion.valuers.Put(v)
	v.begin(batch.turns, batch.useChances)
	defer v.finish()
	for i := range batch.turns {
		turn := &batch.turns[i]
		if !habit.HasChoice(turn.Moves()) {
			batch.moves[i] = turn.Moves().First()
			continue
		}
		s := situation{own: turn.Sheet()}
		for sheet := range turn.Opponents() {
			s.add(Playing(sheet))
		}
		if err := v.value(ctx, i, &s); err != nil {
			return err
		}
	}
	return nil
}
