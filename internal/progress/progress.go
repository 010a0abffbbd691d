// Package progress lets slow preparation, such as solving, tell its caller how far it has come.
//
// The listener travels in the context, since the work lies many calls below whoever shows it,
// and nothing in between has any use for it.
package progress

import (
	"context"
	"sync"
)

// Listener hears that so many of a task's steps are done. It is called first with 0, and
// last with total, unless the task is cut short. Calls for one task never overlap.
type Listener func(task string, done, total int64)

type listenerKey struct{}

// WithListener returns a context whose tasks report to a listener.
func WithListener(ctx context.Context, listener Listener) context.Context {
	return context.WithValue(ctx, listenerKey{}, listener)
}

// Task is one piece of slow work. It is safe for concurrent use.
type Task struct {
	name     string
	total    int64
	listener Listener

	mutex sync.Mutex
	done  int64
}

// Start begins a task of so many steps. The steps should take about equally long, so that
// the time left can be estimated. The name says what is being done, as in "solving Yacht".
func Start(ctx context.Context, name string, total int64) *Task {
	listener, _ := ctx.Value(listenerKey{}).(Listener)
	task := &Task{name: name, total: total, listener: listener}
	task.Add(0)
	return task
}

// Add reports that some more steps are done.
func (t *Task) Add(steps int64) {
	if t.listener == nil {
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.done = min(t.done+steps, t.total)
	t.listener(t.name, t.done, t.total)
}
