package express

import "fivedice/internal/habit"

// The game finds its fast path by a type assertion, so a mismatch would go unnoticed but for the time it costs.
var _ follower = (*habit.Follower[Turn])(nil)
