package sim

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Options says how games are played. None of it changes a result.
type Options struct {
	// Workers is the number of goroutines; 0 means one for each core.
	Workers int
	// OnBlock, if set, sees each block of games in order, just after it has entered
	// the tally. The tally is at rest during the call; the block is reused after it.
	OnBlock func(*Block) error
}

// Run plays games 1 to games of a seed on all cores.
func Run(ctx context.Context, e *Experiment, seed uint64, games int64) (*Summary, error) {
	t := e.NewTally(seed, 1)
	if err := e.Play(ctx, t, games, Options{}); err != nil {
		return nil, err
	}
	return t.Summary(), nil
}

// Play adds the next games to a tally of this experiment. After an error, or when
// the context ends, the tally holds an unbroken run of games and can be played on.
func (e *Experiment) Play(ctx context.Context, t *Tally, games int64, options Options) error {
	next := t.data.First + t.data.Games
	switch {
	case games < 0 || t.data.First < 1 || games > MaxGames+1-next:
		return fmt.Errorf("games are numbered from 1 to %d", int64(MaxGames))
	case options.Workers < 0 || options.Workers > MaxWorkers:
		return fmt.Errorf("there can be 1 to %d workers, not %d", MaxWorkers, options.Workers)
	case !e.setup.sameAs(&t.data.Setup):
		return errors.New("the tally is of another experiment")
	}
	workers := options.Workers
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	workers = int(min(int64(workers), (games+blockGames-1)/blockGames))

	p := &pool{
		tally: t, onBlock: options.OnBlock, next: next, end: next + games,
		idle: make(chan *Block, workers+spareBlocks), waiting: map[int64]*Block{},
	}
	for range cap(p.idle) {
		p.idle <- nil
	}
	tables := e.setup.tables()
	group, ctx := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() error { return p.work(ctx, newWorker(e, t.data.Seed, tables)) })
	}
	return group.Wait()
}

// spareBlocks lets workers run ahead of a slow block, in bounded memory.
const spareBlocks = 8

// pool hands out blocks of games and folds them into the tally in order.
type pool struct {
	tally   *Tally
	onBlock func(*Block) error
	idle    chan *Block // nil stands for a block not allocated yet

	mutex     sync.Mutex
	next, end int64
	waiting   map[int64]*Block // finished early, by first game
	failure   error
}

func (p *pool) work(ctx context.Context, w *worker) error {
	for {
		var b *Block
		select {
		case b = <-p.idle:
		case <-ctx.Done():
			return ctx.Err()
		}
		first, games := p.claim()
		if games == 0 {
			p.idle <- b
			return nil
		}
		if b == nil {
			b = newBlock(w.setup)
		}
		b.reset(first, games)
		if err := w.play(ctx, b); err != nil {
			return err
		}
		if err := p.fold(b); err != nil {
			return err
		}
	}
}

func (p *pool) claim() (first int64, games int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	first, games = p.next, int(min(blockGames, p.end-p.next))
	p.next += int64(games)
	return first, games
}

func (p *pool) fold(finished *Block) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.waiting[finished.first] = finished
	for d := &p.tally.data; p.failure == nil; {
		b := p.waiting[d.First+d.Games]
		if b == nil {
			break
		}
		delete(p.waiting, b.first)
		d.Counts.merge(&b.counts)
		d.Games += int64(b.games)
		if p.onBlock != nil {
			p.failure = p.onBlock(b)
		}
		p.idle <- b
	}
	return p.failure
}
