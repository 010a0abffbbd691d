package sim

import (
	"context"
	"slices"

	"fivedice/sim/dice"
	"fivedice/sim/internal/seat"
)

// worker plays whole blocks: every strategy, at every table.
//
// A tournament has many tables, and few of them need to be played. An entrant that does
// not watch its opponents makes the same moves at any table, given the same dice. So it
// plays a block alone, once for each set of dice that it meets, and the worker keeps the
// scores. Where nobody at a table watches, those scores are simply compared. Otherwise
// the table is played, but only the watchers decide: the others repeat their logged moves.
//
// A set of dice is one seat's throws. Where the game gives everyone at a table the same
// throws, there is only set 0.
type worker struct {
	setup       *setup
	seed        uint64
	table       table
	tables      [][]int      // as from setup.tables
	starts      []seat.Start // by entrant number
	comparisons *comparisons
	pairs       []pair // comparisons.all
	logMoves    bool   // whether any table is played, and so needs the moves of games played alone
	// seatsTables is whether the outcomes at the tables are wanted, for the tally or for Block.WinShare.
	seatsTables bool

	deals [MaxSeats]cachedDeal   // by set of dice
	alone [][MaxSeats]gamesAlone // by entrant and set of dice

	// By seat of the current table. They are kept here so that a block allocates nothing.
	seats        [MaxSeats]seat.Seat
	participants []participant
	scores       [][]int32
}

// cachedDeal is one set of dice for the block that used it last.
type cachedDeal struct {
	firstGame int64 // of that block, or 0
	deal      dice.Deal
}

// gamesAlone is the last block that an entrant played alone with one set of dice.
type gamesAlone struct {
	firstGame int64 // of that block, or 0
	seat      seat.Seat
	log       moveLog
}

func newWorker(e *Experiment, seed uint64, tables [][]int, options Options) *worker {
	s := &e.setup
	return &worker{
		setup:       s,
		seed:        seed,
		table:       e.newTable(),
		tables:      tables,
		starts:      e.starts,
		pairs:       e.comparisons.all(),
		comparisons: e.comparisons,
		logMoves:    s.anyoneWatches(),
		seatsTables: s.countsTables() || (options.WinShares && s.isTournament()),
		alone:       make([][MaxSeats]gamesAlone, len(s.Strategies)+len(s.Opponents)),
	}
}

// play plays and counts the games of a block that has been reset.
func (w *worker) play(ctx context.Context, b *Block) error {
	for strategy := range w.setup.Strategies {
		if w.setup.watches(strategy) {
			continue
		}
		if _, err := w.playAlone(ctx, b, strategy, 0); err != nil {
			return err
		}
	}

	if w.seatsTables {
		for number, entrants := range w.tables {
			scores, err := w.scoresAtTable(ctx, b, number)
			if err != nil {
				return err
			}
			b.keepOpponentScores(number, scores)
			b.countTable(entrants, scores)
		}
	}
	b.countSquares()
	b.countDifferences(w.pairs)
	return nil
}

// diceSetOf returns the set of dice of a place at a table.
func (w *worker) diceSetOf(place int) int {
	if w.setup.SharedDice {
		return 0
	}
	return place
}

// prepareSeat makes a seat ready for an entrant to play a block with a set of dice.
func (w *worker) prepareSeat(s *seat.Seat, b *Block, entrant, diceSet int) {
	cached := &w.deals[diceSet]
	if cached.firstGame != b.first {
		cached.firstGame = b.first
		cached.deal.Reset(w.seed, b.first, b.games, diceSet)
	}
	s.Reset(w.setup.entrant(entrant).Name, b.first, b.games, &cached.deal)
	s.Start = w.starts[entrant]
}

// playAlone returns the games of an entrant that does not watch, with a set of dice.
// It plays and counts them only the first time that a block asks for them.
func (w *worker) playAlone(ctx context.Context, b *Block, entrant, diceSet int) (*gamesAlone, error) {
	games := &w.alone[entrant][diceSet]
	if games.firstGame == b.first {
		return games, nil
	}
	games.firstGame = b.first
	w.prepareSeat(&games.seat, b, entrant, diceSet)

	// A strategy's own results are those with set 0, so that all are compared on the same dice.
	isStrategy := w.setup.isStrategy(entrant)
	isOwnResult := isStrategy && diceSet == 0
	if isOwnResult {
		b.counts.Strategies[entrant].recordFrom(&games.seat)
	}
	only := participant{entrant: entrant, seat: &games.seat}
	if w.logMoves {
		only.recordTo = &games.log
	}
	w.participants = append(w.participants[:0], only)
	if err := w.table.play(ctx, w.participants); err != nil {
		return nil, err
	}

	switch {
	case isOwnResult:
		b.countScores(entrant, &games.seat, 0)
	case !isStrategy:
		opponent := entrant - len(w.setup.Strategies)
		b.counts.Opponents[opponent].addEach(games.seat.Scores)
	}
	return games, nil
}

// scoresAtTable returns the scores at one of the tables, by seat and slot.
// They are valid until the next call.
func (w *worker) scoresAtTable(ctx context.Context, b *Block, number int) ([][]int32, error) {
	entrants := w.tables[number]
	w.scores = w.scores[:0]
	for place, entrant := range entrants {
		if w.setup.watches(entrant) {
			continue
		}
		games, err := w.playAlone(ctx, b, entrant, w.diceSetOf(place))
		if err != nil {
			return nil, err
		}
		w.scores = append(w.scores, games.seat.Scores)
	}
	if !slices.ContainsFunc(entrants, w.setup.watches) {
		return w.scores, nil
	}

	if err := w.playTogether(ctx, b, number); err != nil {
		return nil, err
	}
	w.scores = w.scores[:0]
	for place := range entrants {
		w.scores = append(w.scores, w.seats[place].Scores)
	}
	return w.scores, nil
}

// playTogether plays one of the tables in w.seats, and counts the scores of the strategies
// that watch. The entrants that do not watch must have played the block alone already.
func (w *worker) playTogether(ctx context.Context, b *Block, number int) error {
	w.participants = w.participants[:0]
	for place, entrant := range w.tables[number] {
		diceSet := w.diceSetOf(place)
		p := participant{entrant: entrant, seat: &w.seats[place]}
		w.prepareSeat(p.seat, b, entrant, diceSet)
		switch {
		case !w.setup.watches(entrant):
			p.replayFrom = &w.alone[entrant][diceSet].log
		case w.setup.isStrategy(entrant):
			b.counts.Strategies[entrant].recordFrom(p.seat)
		}
		w.participants = append(w.participants, p)
	}
	if err := w.table.play(ctx, w.participants); err != nil {
		return err
	}
	for _, p := range w.participants {
		if w.setup.isStrategy(p.entrant) && w.setup.watches(p.entrant) {
			b.countScores(p.entrant, p.seat, number)
		}
	}
	return nil
}
