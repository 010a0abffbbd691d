// Package parallel spreads independent jobs over all cores.
package parallel

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// Workers holds the scratch memory of a pool of workers, one value for each core. The values last
// from one call of Each to the next, so that a job need not allocate.
type Workers[Scratch any] []Scratch

// NewWorkers calls newScratch once for each core.
func NewWorkers[Scratch any](newScratch func() Scratch) Workers[Scratch] {
	workers := make(Workers[Scratch], runtime.GOMAXPROCS(0))
	for i := range workers {
		workers[i] = newScratch()
	}
	return workers
}

// Each runs jobs 0 to n-1, in no fixed order, and waits for them. No two jobs have the same scratch
// value at once. If the context ends, Each starts no further job and returns the context's error.
func (w Workers[Scratch]) Each(ctx context.Context, n int, job func(scratch Scratch, i int)) error {
	var claimed atomic.Int64
	var group errgroup.Group
	for _, scratch := range w[:min(len(w), n)] {
		group.Go(func() error {
			for ctx.Err() == nil {
				i := int(claimed.Add(1)) - 1
				if i >= n {
					break
				}
				job(scratch, i)
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}
