package sim

import (
	"context"
	"slices"

	"fivedice/internal/blocks"
	"fivedice/internal/limits"
	"fivedice/internal/seat"
	"fivedice/sim/dice"
)

// worker plays whole blocks: every strategy, at every table.
//
// A tournament has many tables, and few of them need to be played. An entrant that does
// not watch its opponents makes the same moves at any table, given the same luck. So it
// plays a block alone, once for each seat's luck that it meets, and the worker keeps the
// scores. Where nobody at a table watches, those scores are simply compared. Otherwise
// the table is played, but only the watchers decide: the others repeat their logged moves.
type worker struct {
	setup       *setup
	seed        uint64
	table       table
	sittings    []sitting    // those whose outcomes are wanted
	starts      []seat.Start // by entrant number
	comparisons *comparisons
	pairs       []pair // comparisons.all
	logMoves    bool   // whether any table is played, and so needs the moves of games played alone
	// keptTables holds the first sittings, whose outcomes are wanted game by game.
	keptTables []sitting

	deals [limits.MaxSeats]cachedDeal   // by seat; with shared dice there is only the first
	alone [][limits.MaxSeats]gamesAlone // by entrant and setup.luckOf

	// By seat of the current table. They are kept here so that a block allocates nothing.
	seats        [limits.MaxSeats]seat.Seat
	participants []participant
	scores       [][]int32
}

// cachedDeal is one seat's dice for the block that used it last.
type cachedDeal struct {
	firstGame int64 // of that block, or 0
	deal      dice.Deal
}

// gamesAlone is the last block that an entrant played alone with one seat's luck.
type gamesAlone struct {
	firstGame int64 // of that block, or 0
	seat      seat.Seat
	log       moveLog
}

func newWorker(e *Experiment, seed uint64, sittings []sitting, options blocks.Options) *worker {
	s := &e.setup
	w := &worker{
		setup:       s,
		seed:        seed,
		table:       e.newTable(),
		starts:      e.starts,
		pairs:       e.comparisons.all(),
		comparisons: e.comparisons,
		logMoves:    s.anyoneWatches(),
		alone:       make([][limits.MaxSeats]gamesAlone, len(s.Strategies)+len(s.Opponents)),
	}
	if s.hasOpponents() || (options.WinShares && s.isTournament()) {
		w.keptTables = s.tables()
	}
	if s.countsTables() || len(w.keptTables) > 0 {
		w.sittings = sittings
	}
	return w
}

// play plays and counts the games of a block that has been reset.
func (w *worker) play(ctx context.Context, b *block) error {
	for strategy := range w.setup.Strategies {
		if w.setup.watches(strategy) {
			continue
		}
		if _, err := w.playAlone(ctx, b, strategy, 0); err != nil {
			return err
		}
	}

	for number, at := range w.sittings {
		scores, err := w.scoresAtTable(ctx, b, number)
		if err != nil {
			return err
		}
		b.countTable(at, scores)
		if number < len(w.keptTables) {
			b.keepTable(number, at, scores)
		}
	}
	b.countSquares()
	b.countDifferences(w.pairs)
	return nil
}

// prepareSeat makes a seat ready for an entrant to play a block with a seat's luck.
func (w *worker) prepareSeat(s *seat.Seat, b *block, entrant, luck int) {
	diceSet := luck
	if w.setup.SharedDice {
		diceSet = 0
	}
	cached := &w.deals[diceSet]
	if cached.firstGame != b.First {
		cached.firstGame = b.First
		cached.deal.Reset(w.seed, b.First, b.Size, diceSet)
	}
	s.Reset(w.setup.entrant(entrant).Name, b.First, b.Size, &cached.deal)
	s.Start = w.starts[entrant]
	s.MistakeStream = w.setup.mistakeStream(entrant, luck)
}

// playAlone returns the games of an entrant that does not watch, with a seat's luck.
// It plays and counts them only the first time that a block asks for them.
func (w *worker) playAlone(ctx context.Context, b *block, entrant, luck int) (*gamesAlone, error) {
	games := &w.alone[entrant][luck]
	if games.firstGame == b.First {
		return games, nil
	}
	games.firstGame = b.First
	w.prepareSeat(&games.seat, b, entrant, luck)

	// A strategy's own results are those of the first seat, so that all are compared on the same luck.
	isStrategy := w.setup.isStrategy(entrant)
	isOwnResult := isStrategy && luck == 0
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
func (w *worker) scoresAtTable(ctx context.Context, b *block, number int) ([][]int32, error) {
	entrants := w.sittings[number].entrants
	w.scores = w.scores[:0]
	for place, entrant := range entrants {
		if w.setup.watches(entrant) {
			continue
		}
		games, err := w.playAlone(ctx, b, entrant, w.setup.luckOf(entrant, place))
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
func (w *worker) playTogether(ctx context.Context, b *block, number int) error {
	w.participants = w.participants[:0]
	at := w.sittings[number]
	for place, entrant := range at.entrants {
		luck := w.setup.luckOf(entrant, place)
		p := participant{entrant: entrant, seat: &w.seats[place]}
		w.prepareSeat(p.seat, b, entrant, luck)
		switch {
		case !w.setup.watches(entrant):
			p.replayFrom = &w.alone[entrant][luck].log
		case w.setup.recordsScore(at, place):
			b.counts.Strategies[entrant].recordFrom(p.seat)
		}
		w.participants = append(w.participants, p)
	}
	if err := w.table.play(ctx, w.participants); err != nil {
		return err
	}
	for place, p := range w.participants {
		if w.setup.recordsScore(at, place) {
			b.countScores(p.entrant, p.seat, number)
		}
	}
	return nil
}
