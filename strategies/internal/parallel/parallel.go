// Package parallel spreads independent jobs over all cores.
package parallel

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Crew is a scratch value for each core, kept from one call of Each to the next.
type Crew[S any] []S

// NewCrew makes the scratch values.
func NewCrew[S any](newScratch func() S) Crew[S] {
	crew := make(Crew[S], runtime.GOMAXPROCS(0))
	for i := range crew {
		crew[i] = newScratch()
	}
	return crew
}

// Each runs jobs 0 to n-1 in no fixed order, and stops early if the context ends.
func (c Crew[S]) Each(ctx context.Context, n int, job func(scratch S, i int)) error {
	var next atomic.Int64
	var group errgroup.Group
	for _, scratch := range c[:min(len(c), n)] {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < n && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				job(scratch, i)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
