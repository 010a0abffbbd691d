package sim

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"golang.org/x/sync/errgroup"
)

// Options says how games are played. None of it changes a result.
type Options struct {
	// Workers is the number of goroutines, at most [MaxWorkers]; 0 means one for each core.
	Workers int
	// OnBlock, if set, sees each block of games in order, just after it has entered the
	// tally. The tally does not change during the call, so it may be read or saved. The
	// block is reused after the call. Blocks are sized by the clock, so that they come
	// often whatever a game costs, and nothing may depend on where they end.
	// An error ends the run, and [Experiment.Play] returns it.
	OnBlock func(*Block) error
	// WinShares asks for [Block.WinShare] and [Block.TableScore] in a tournament. One in which all have their
	// own dice and nobody watches needs no table for its summary, so this has each strategy play more seats.
	WinShares bool
}

// Run plays games 1 to games of a seed on all cores, and returns their statistics.
func Run(ctx context.Context, e *Experiment, seed uint64, games int64) (*Summary, error) {
	tally := e.NewTally(seed, 1)
	if err := e.Play(ctx, tally, games, Options{}); err != nil {
		return nil, err
	}
	return tally.Summary(), nil
}

// Play adds the next games to a tally, which must be of this experiment. After an error,
// or when the context ends, the tally holds a range of games without gaps, and another
// call can go on from there. A panic in a player or in [Options.OnBlock] becomes an error.
func (e *Experiment) Play(ctx context.Context, t *Tally, games int64, options Options) error {
	switch {
	case ctx == nil:
		return errors.New("the context is nil")
	case e.isZero():
		return errors.New("an experiment must come from NewExperiment")
	case t == nil || t.data.isZero():
		return errNoTally
	case games < 0 || t.data.First < 1 || games > MaxGames+1-t.data.nextGame():
		return fmt.Errorf("games are numbered from 1 to %d", int64(MaxGames))
	case options.Workers < 0 || options.Workers > MaxWorkers:
		return fmt.Errorf("there can be 1 to %d workers, not %d", MaxWorkers, options.Workers)
	}
	e = e.SeatedAs(t)
	if !e.setup.sameAs(&t.data.Setup) {
		return errors.New("the tally is of another experiment")
	}

	t.data.takeDescriptions(&e.setup)

	workers := options.workersFor(games)
	blocks := newPool(&t.data, games, workers, options.OnBlock)
	sittings := e.setup.sittings()
	group, ctx := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() (err error) {
			defer turnPanicInto(&err)
			return blocks.work(ctx, newWorker(e, t.data.Seed, sittings, options))
		})
	}
	return group.Wait()
}

// turnPanicInto is to be deferred. Players and OnBlock run on the workers' goroutines, where
// the caller could not recover from their panic, and would lose the games played so far.
func turnPanicInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("a panic ended the games: %v\n%s", cause, debug.Stack())
	}
}

// workersFor returns how many workers to start: never more than there are full blocks.
func (o Options) workersFor(games int64) int {
	workers := o.Workers
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	blocks := (games + gamesPerBlock - 1) / gamesPerBlock
	return int(min(int64(workers), blocks))
}
