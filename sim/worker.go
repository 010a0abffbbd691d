package sim

import (
	"context"
	"slices"

	"fivedice/sim/dice"
	"fivedice/sim/internal/seat"
)

// blockGames is how many games are played in lockstep: enough for cache misses
// to overlap, few enough to stay in cache. Results do not depend on it.
const blockGames = 1024

// Block is the outcome of some consecutive games, game by game.
type Block struct {
	first  int64
	games  int
	setup  *setup
	counts counts
	// By strategy and slot: the score and the win units, summed over the strategy's tables.
	totals, shares [][]int64
}

// Games returns the number of the block's first game, and how many it holds.
func (b *Block) Games() (first int64, count int) { return b.first, b.games }

// Score returns a strategy's score in the block's i-th game: for one that watches
// its opponents, the average over its tables.
func (b *Block) Score(strategy, i int) float64 {
	return float64(b.totals[strategy][i]) / float64(b.setup.playsPerGame(strategy))
}

// WinShare returns a strategy's share of the win in the block's i-th game against
// the experiment's fixed opponents. Without those it is undefined.
func (b *Block) WinShare(strategy, i int) float64 {
	return float64(b.shares[strategy][i]) / float64(b.setup.winUnit())
}

func newBlock(s *setup) *Block {
	b := &Block{setup: s, counts: newCounts(s)}
	for range s.Strategies {
		b.totals = append(b.totals, make([]int64, blockGames))
		b.shares = append(b.shares, make([]int64, blockGames))
	}
	return b
}

func (b *Block) reset(first int64, games int) {
	b.first, b.games = first, games
	b.counts.reset()
	for i := range b.totals {
		b.totals[i], b.shares[i] = b.totals[i][:games], b.shares[i][:games]
		clear(b.totals[i])
		clear(b.shares[i])
	}
}

// solo is the block as an entrant that ignores its opponents played it.
type solo struct {
	seat  seat.Seat
	tape  tape
	first int64 // of the block that was played last
}

// worker plays whole blocks: every strategy, every table.
type worker struct {
	setup  *setup
	seed   uint64
	table  table
	tables [][]int
	pairs  [][2]int
	taping bool

	deals     [MaxSeats]dice.Deal
	dealFirst [MaxSeats]int64
	solos     [][MaxSeats]solo // by entrant and by whose dice
	seats     [MaxSeats]seat.Seat
	sittings  []sitting
	scores    [][]int32
}

func newWorker(e *Experiment, seed uint64, tables [][]int) *worker {
	s := &e.setup
	return &worker{
		setup: s, seed: seed, table: e.newTable(), tables: tables, pairs: s.pairs(), taping: s.anyWatches(),
		solos: make([][MaxSeats]solo, len(s.Strategies)+len(s.Opponents)),
	}
}

func (w *worker) play(ctx context.Context, b *Block) error {
	s := w.setup
	for i, strategy := range s.Strategies {
		if !strategy.Watches {
			if _, err := w.solo(ctx, b, i, 0); err != nil {
				return err
			}
		}
	}
	if !s.winsFromHistograms() || len(s.Opponents) > 0 {
		for number, entrants := range w.tables {
			if err := w.playTable(ctx, b, number, entrants); err != nil {
				return err
			}
			b.countWins(entrants, w.scores)
		}
	}
	b.countGames(w.pairs)
	return nil
}

// diceOf returns whose dice a seat uses.
func (w *worker) diceOf(place int) int {
	if w.setup.SharedDice {
		return 0
	}
	return place
}

func (w *worker) sit(st *seat.Seat, b *Block, entrant, place int) {
	lane := w.diceOf(place)
	if w.dealFirst[lane] != b.first {
		w.dealFirst[lane] = b.first
		w.deals[lane].Reset(w.seed, b.first, b.games, lane)
	}
	st.Reset(w.setup.entrant(entrant).Name, b.first, b.games, &w.deals[lane])
}

// solo plays an entrant alone with the dice of a seat, unless it has done so in this block.
func (w *worker) solo(ctx context.Context, b *Block, entrant, place int) (*solo, error) {
	lane := w.diceOf(place)
	alone := &w.solos[entrant][lane]
	if alone.first == b.first {
		return alone, nil
	}
	alone.first = b.first
	w.sit(&alone.seat, b, entrant, place)
	opponent := entrant - len(w.setup.Strategies)
	recorded := opponent < 0 && lane == 0
	if recorded {
		b.counts.Strategies[entrant].observe(&alone.seat)
	}
	w.sittings = append(w.sittings[:0], sitting{entrant: entrant, seat: &alone.seat})
	if w.taping {
		w.sittings[0].tape = &alone.tape
	}
	if err := w.table.play(ctx, w.sittings); err != nil {
		return nil, err
	}
	if recorded {
		b.countScores(entrant, &alone.seat, 0)
	} else if opponent >= 0 {
		b.counts.Opponents[opponent].addAll(alone.seat.Scores)
	}
	return alone, nil
}

// playTable leaves the scores of each seat in w.scores.
func (w *worker) playTable(ctx context.Context, b *Block, number int, entrants []int) error {
	s := w.setup
	w.scores = w.scores[:0]
	for place, entrant := range entrants {
		var scores []int32
		if !s.entrant(entrant).Watches {
			alone, err := w.solo(ctx, b, entrant, place)
			if err != nil {
				return err
			}
			scores = alone.seat.Scores
		}
		w.scores = append(w.scores, scores)
	}
	if !slices.ContainsFunc(entrants, func(e int) bool { return s.entrant(e).Watches }) {
		return nil
	}

	w.sittings = w.sittings[:0]
	for place, entrant := range entrants {
		at := sitting{entrant: entrant, seat: &w.seats[place]}
		w.sit(at.seat, b, entrant, place)
		if !s.entrant(entrant).Watches {
			at.tape, at.replay = &w.solos[entrant][w.diceOf(place)].tape, true
		} else if entrant < len(s.Strategies) {
			b.counts.Strategies[entrant].observe(at.seat)
		}
		w.sittings, w.scores[place] = append(w.sittings, at), at.seat.Scores
	}
	if err := w.table.play(ctx, w.sittings); err != nil {
		return err
	}
	for _, at := range w.sittings {
		if !at.replay && at.entrant < len(s.Strategies) {
			b.countScores(at.entrant, at.seat, number)
		}
	}
	return nil
}
