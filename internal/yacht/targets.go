package yacht

import (
	"context"
	"fmt"

	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
)

const (
	gibibyte = 1 << 30
	// maxBytesOfAllTargets bounds the memory of one setup's targets together.
	maxBytesOfAllTargets = 2 * solver.MaxTargetBytes
)

func checkTargetScore(score int) error {
	if score < 1 || score > registry.MaxScore {
		return fmt.Errorf("a target is 1 to %d, not %d", registry.MaxScore, score)
	}
	return nil
}

// planTarget returns a target that may not be solved yet. It refuses one that would not fit in memory.
func (s *Setup) planTarget(score int) (*solver.Target, error) {
	if err := checkTargetScore(score); err != nil {
		return nil, err
	}
	if known := s.targets[score]; known != nil {
		return known, nil
	}
	target, err := solver.PlanTarget(s.rules, s.start, score)
	if err != nil {
		return nil, err
	}
	bytes := target.Bytes()
	for _, other := range s.targets {
		bytes += other.Bytes()
	}
	if bytes > maxBytesOfAllTargets {
		return nil, fmt.Errorf("with %d, the targets of this experiment need %.1f GiB together, and the limit is %d",
			score, float64(bytes)/gibibyte, maxBytesOfAllTargets/gibibyte)
	}
	s.targets[score] = target
	return target, nil
}

func (s *Setup) solveTarget(ctx context.Context, score int) (*solver.Target, error) {
	target, err := s.planTarget(score)
	if err != nil {
		return nil, err
	}
	return target, target.Solve(ctx)
}

// BestChance returns the best chance of ending with at least a score. It keeps nothing,
// so that the target's memory is free again for whatever comes next.
func (s *Setup) BestChance(ctx context.Context, score int) (float64, error) {
	defer delete(s.targets, score)
	target, err := s.solveTarget(ctx, score)
	if err != nil {
		return 0, err
	}
	return target.Chance(s.start), nil
}
