package parallel

import (
	"context"
	"errors"
	"flag"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// jobLog is a worker's scratch value: the jobs that it ran, and whether one is running.
type jobLog struct {
	jobs []int
	busy atomic.Bool
}

func newLogs(workers int) Workers[*jobLog] {
	logs := make(Workers[*jobLog], workers)
	for i := range logs {
		logs[i] = new(jobLog)
	}
	return logs
}

func TestEachCoreGetsItsOwnScratchValue(t *testing.T) {
	t.Parallel()
	made := 0
	workers := NewWorkers(func() int {
		made++
		return made
	})
	cores := runtime.GOMAXPROCS(0)
	if len(workers) != cores || len(slices.Compact(slices.Clone(workers))) != cores {
		t.Errorf("the scratch values for %d cores are %v", cores, workers)
	}
}

func TestEveryJobRunsOnceAndAloneOnItsScratchValue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		workers := newLogs(rapid.IntRange(1, 8).Draw(t, "workers"))
		jobs := rapid.IntRange(0, 50).Draw(t, "jobs")
		var shared atomic.Bool
		err := workers.Each(t.Context(), jobs, func(log *jobLog, i int) {
			if log.busy.Swap(true) {
				shared.Store(true)
			}
			runtime.Gosched() // Gives another job the chance to overlap this one.
			log.jobs = append(log.jobs, i)
			log.busy.Store(false)
		})
		if err != nil {
			t.Fatal(err)
		}
		if shared.Load() {
			t.Fatal("two jobs had one scratch value at once")
		}
		var ran, want []int
		for _, log := range workers {
			ran = append(ran, log.jobs...)
		}
		slices.Sort(ran)
		for i := range jobs {
			want = append(want, i)
		}
		if !slices.Equal(ran, want) {
			t.Fatalf("of %d jobs, these ran: %v", jobs, ran)
		}
	})
}

func TestNoJobStartsOnceTheContextHasEnded(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	workers := newLogs(4)
	err := workers.Each(ctx, 1000, func(log *jobLog, i int) {
		cancel()
		log.jobs = append(log.jobs, i)
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got error %v, want the context's", err)
	}
	for _, log := range workers {
		if len(log.jobs) > 1 {
			t.Errorf("a worker ran jobs %v, though the first ended the context", log.jobs)
		}
	}
}
