package sim

import (
	"context"
	"sync"
	"time"

	"fivedice/internal/blocks"
)

// spareBlocks is how many blocks there are beyond one for each worker.
const spareBlocks = 8

// pool hands out blocks of games to workers, and adds them to the tally in order.
//
// Blocks finish in any order, but the tally must always hold a range of games without gaps,
// so that it can be saved at any time. A block that finishes early therefore waits for
// those before it. There is a fixed number of blocks, and each is reused only once it has
// entered the tally. So workers can run ahead of a slow block, but in bounded memory.
type pool struct {
	onBlock func(*blocks.Block) error
	idle    chan *block // Nil stands for a block that is not allocated yet.

	mutex      sync.Mutex // guards the fields below
	tally      *tallyData
	nextGame   int64            // the first game that no worker has claimed
	endGame    int64            // one past the last game to play
	waiting    map[int64]*block // finished early, by first game
	onBlockErr error
}

func newPool(tally *tallyData, games int64, workers int, onBlock func(*blocks.Block) error) *pool {
	p := &pool{
		onBlock:  onBlock,
		idle:     make(chan *block, workers+spareBlocks),
		tally:    tally,
		nextGame: tally.nextGame(),
		endGame:  tally.nextGame() + games,
		waiting:  map[int64]*block{},
	}
	for range cap(p.idle) {
		p.idle <- nil
	}
	return p
}

// work has a worker play blocks until no game is left.
func (p *pool) work(ctx context.Context, w *worker) error {
	var pace pace
	for {
		// The block is taken before the games, so the earliest games never wait for one.
		var next *block
		select {
		case next = <-p.idle:
		case <-ctx.Done():
			return ctx.Err()
		}
		first, games := p.claimGames(pace.nextGames())
		if games == 0 {
			p.idle <- next
			return nil
		}
		if next == nil {
			next = newBlock(w.setup, w.comparisons, w.keptTables)
		}
		next.reset(first, games)
		began := time.Now()
		if err := w.play(ctx, next); err != nil {
			return err
		}
		pace.note(games, time.Since(began))
		if err := p.finish(next); err != nil {
			return err
		}
	}
}

// claimGames returns the games of the next block. There are none when the run is over.
func (p *pool) claimGames(most int) (first int64, games int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	first = p.nextGame
	games = int(min(int64(most), p.endGame-first))
	p.nextGame += int64(games)
	return first, games
}

// finish takes a played block, and adds to the tally every block whose turn has come.
func (p *pool) finish(played *block) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.waiting[played.First] = played
	for p.onBlockErr == nil {
		block, ready := p.waiting[p.tally.nextGame()]
		if !ready {
			break
		}
		delete(p.waiting, block.First)
		p.tally.addBlock(block)
		if p.onBlock != nil {
			p.onBlockErr = p.onBlock(&block.Block)
		}
		p.idle <- block
	}
	return p.onBlockErr
}
