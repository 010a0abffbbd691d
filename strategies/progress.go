package strategies

import (
	"context"

	"fivedice/internal/progress"
)

// WithProgress returns a context in which slow preparation, such as solving a game, tells
// a listener how far it has come. For each task the listener is called first with done 0,
// and last with done equal to total, unless the task is cut short. It may be called very
// often and from any goroutine, so it must be quick and safe for concurrent use.
func WithProgress(ctx context.Context, listener func(task string, done, total int64)) context.Context {
	return progress.WithListener(ctx, listener)
}
