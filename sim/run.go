package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"fivedice/internal/blocks"
	"fivedice/internal/limits"

	"golang.org/x/sync/errgroup"
)

// Run plays games 1 to games of a seed on all cores, and returns their statistics.
func Run(ctx context.Context, e *Experiment, seed uint64, games int64) (*Summary, error) {
	tally := e.NewTally(seed, 1)
	if err := e.Play(ctx, tally, games, blocks.Options{}); err != nil {
		return nil, err
	}
	return tally.Summary(), nil
}

// Play adds the next games to a tally, which must be of this experiment. After an error,
// or when the context ends, the tally holds a range of games without gaps, and another
// call can go on from there. A panic in a player or in the options' OnBlock becomes an error.
func (e *Experiment) Play(ctx context.Context, t *Tally, games int64, options blocks.Options) error {
	switch {
	case ctx == nil:
		return errors.New("the context is nil")
	case e.isZero():
		return errors.New("an experiment must come from NewExperiment")
	case t == nil || t.data.isZero():
		return errNoTally
	case games < 0 || t.data.First < 1 || games > limits.MaxGames+1-t.data.nextGame():
		return fmt.Errorf("games are numbered from 1 to %d", int64(limits.MaxGames))
	case options.Workers < 0 || options.Workers > limits.MaxWorkers:
		return fmt.Errorf("there can be 1 to %d workers, not %d", limits.MaxWorkers, options.Workers)
	}
	e = e.SeatedAs(t)
	if !e.setup.sameAs(&t.data.Setup) {
		return errors.New("the tally is of another experiment")
	}

	t.data.takeDescriptions(&e.setup)

	workers := workersFor(games, options.Workers)
	pool := newPool(&t.data, games, workers, options.OnBlock)
	sittings := e.setup.sittings()
	group, ctx := errgroup.WithContext(ctx)
	for range workers {
		group.Go(func() (err error) {
			defer turnPanicInto(&err)
			return pool.work(ctx, newWorker(e, t.data.Seed, sittings, options))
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
func workersFor(games int64, asked int) int {
	workers := cmp.Or(asked, runtime.GOMAXPROCS(0))
	return int(min(int64(workers), (games+gamesPerBlock-1)/gamesPerBlock))
}
