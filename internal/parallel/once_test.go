package parallel

import (
	"context"
	"errors"
	"testing"
)

func TestOnceKeepsAResultButNoErrorAndItsWaitCanBeCancelled(t *testing.T) {
	t.Parallel()
	var once Once[int]
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := once.Get(t.Context(), func() (int, error) {
		return once.Get(cancelled, func() (int, error) { return 1, nil }) // This has to wait for the outer call.
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	for _, offered := range []int{2, 3} {
		if got, err := once.Get(t.Context(), func() (int, error) { return offered, nil }); got != 2 || err != nil {
			t.Errorf("the result is %d, with the error %v; want 2", got, err)
		}
	}
}
