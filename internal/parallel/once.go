package parallel

import (
	"context"
	"sync"
)

// Lock is a mutex for long work: whoever waits for it can be cancelled. Its zero value is free.
type Lock struct {
	made sync.Once
	held chan struct{}
}

// Acquire waits for the lock, or returns the context's error.
func (l *Lock) Acquire(ctx context.Context) error {
	l.made.Do(func() { l.held = make(chan struct{}, 1) })
	select {
	case l.held <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Release frees the lock.
func (l *Lock) Release() { <-l.held }

// Once keeps a result that is worked out when it is first needed. Unlike [sync.OnceValues], it keeps no
// error, so that one caller's cancellation does not fail the next.
type Once[V any] struct {
	lock  Lock
	value V
	known bool
}

// Get returns the result, from work if no call has found it yet.
func (o *Once[V]) Get(ctx context.Context, work func() (V, error)) (value V, err error) {
	if err := o.lock.Acquire(ctx); err != nil {
		return value, err
	}
	defer o.lock.Release()
	if !o.known {
		o.value, err = work()
		o.known = err == nil
	}
	return o.value, err
}
