package express

import (
	"fmt"
	"slices"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

// This file decides which strategies of an experiment reuse each other's games, as a
// habit.Follower does. That changes no move, and pays only where most of a game is shared.

// sharedGames is what an experiment's strategies have in common. Its zero value shares nothing.
type sharedGames struct {
	// expertVariants counts the strategies that may follow the expert.
	expertVariants int
	// greedyFamilies is by familyKey.
	greedyFamilies map[string]*greedyFamily
}

// greedyFamily is the strategies that are greedy under the same habits, but for a stop habit that
// may come first. Such a habit leaves the moves alone until late in a game, if it ever applies.
type greedyFamily struct {
	members int
	// leader is greedy under the common habits. It is nil until the first member is built.
	leader sim.Player[express.Turn]
}

// stopHabits are the habits that a member of a greedyFamily may put first.
var stopHabits = []string{"stop_at", "stop_when_full"}

func findSharedGames(strategies []registry.Strategy) sharedGames {
	shared := sharedGames{greedyFamilies: map[string]*greedyFamily{}}
	for i := range strategies {
		strategy := &strategies[i]
		if canShareExpertGames(strategy) {
			shared.expertVariants++
		}
		if canShareGreedyGames(strategy) {
			key := familyKey(strategy)
			if shared.greedyFamilies[key] == nil {
				shared.greedyFamilies[key] = new(greedyFamily)
			}
			shared.greedyFamilies[key].members++
		}
	}
	return shared
}

// canShareExpertGames reports whether a strategy may follow the built-in expert.
// A second habit could change a move that the first habit's absence would have changed too,
// and an expression can fail; a follower would notice neither.
func canShareExpertGames(strategy *registry.Strategy) bool {
	isBuiltInExpert := strategy.Player == expertName && strategy.Model == nil
	return isBuiltInExpert && len(strategy.Habits) <= 1 && !strategy.HasExpression()
}

// expertFollower returns the fast path for a strategy over the expert, or nil.
func (s *sharedGames) expertFollower(expert sim.Player[express.Turn], request *playerRequest) sim.Player[express.Turn] {
	const fewestVariantsToPay = 3
	if s.expertVariants < fewestVariantsToPay || !canShareExpertGames(&request.Strategy) {
		return nil
	}
	return habit.NewFollower(expert, request.Chain)
}

// canShareGreedyGames reports whether a strategy may be a member of a greedyFamily. Plain greedy
// is so quick that to record its games would not pay.
func canShareGreedyGames(strategy *registry.Strategy) bool {
	hasCommonHabits := len(strategy.Habits) > ownHabitCount(strategy)
	return strategy.Player == greedyName && hasCommonHabits && !strategy.HasExpression() && strategy.Mistakes == 0
}

// ownHabitCount returns how many of a strategy's first habits are not its family's.
func ownHabitCount(strategy *registry.Strategy) int {
	if len(strategy.Habits) > 0 && slices.Contains(stopHabits, strategy.Habits[0].Name) {
		return 1
	}
	return 0
}

// familyKey writes out the habits that a strategy shares with its family.
func familyKey(strategy *registry.Strategy) string {
	return fmt.Sprint(strategy.Habits[ownHabitCount(strategy):])
}

// greedyFollower returns the fast path for a strategy over greedy, or nil.
func (s *sharedGames) greedyFollower(greedy sim.Player[express.Turn], request *playerRequest) sim.Player[express.Turn] {
	const fewestMembersToPay = 2
	if !canShareGreedyGames(&request.Strategy) {
		return nil
	}
	family := s.greedyFamilies[familyKey(&request.Strategy)]
	if family == nil || family.members < fewestMembersToPay {
		return nil
	}
	own := ownHabitCount(&request.Strategy)
	if family.leader == nil {
		family.leader = habit.Over(greedy, request.Chain[own:])
	}
	return habit.NewFollowerOfHabits(habit.Over(greedy, request.Chain), family.leader, request.Chain[:own])
}
