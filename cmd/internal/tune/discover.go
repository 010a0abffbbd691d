package tune

import (
	"context"
	"fmt"
	"slices"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/strategies"
)

// A discovery searches lists of habits, where a tuning searches variables. Package listsearch proposes
// the lists, and they race on shared dice (listrace.go). The best of each length is written into a
// config, which is then played on fresh dice (discoverresult.go).

// MaxHabits is the longest list that a discovery looks for.
const MaxHabits = 12

// DiscoveryFolderName returns the default name of a discovery's results folder.
func DiscoveryFolderName(config *configfile.Config, longest int) string {
	return job.FolderName(config, discoveryPurpose(config, longest))
}

// discoveryPurpose is part of a folder's name and of a checkpoint's identity. It must never change.
func discoveryPurpose(config *configfile.Config, longest int) string {
	return fmt.Sprintf("discover %d %s", longest, goal(config.Goal).key())
}

// discoverer is one discovery in progress. The one strategy of its lineup is the base.
type discoverer struct {
	*searcher
	// longest is the number of habits in the longest list.
	longest int
}

// Discover searches for the best list of habits of each length, from 1 to longest, and writes the results
// to a folder. The habits are laid over the config's first strategy. longest must be at most MaxHabits.
// If it is cut short it saves its progress, and the same call goes on from there.
func Discover(
	ctx context.Context, config *configfile.Config, longest int, dir string, options *job.Options,
) (*answer.Results, error) {
	d, err := newDiscoverer(config, longest, dir, options)
	if err != nil {
		return nil, err
	}
	return d.run(ctx, d.method(), []string{store.DiscoveredFile, answer.DiscoveryFile, store.CardFile})
}

func newDiscoverer(config *configfile.Config, longest int, dir string, options *job.Options) (*discoverer, error) {
	// Lineup fails only for a sweep that is too large to run, and no sweep is played.
	lineup, _ := config.Lineup()
	lineup.Strategies = lineup.Strategies[:1]
	base := lineup.Strategies[0]
	switch {
	case base.Sweep != nil:
		return nil, store.Refuse("discover adds habits to the first strategy, so that one cannot have vary")
	case base.Program != nil:
		return nil, store.Refuse("discover cannot add habits to a bot, since each of its hundreds of lists " +
			"would start the program; a bot may be an opponent")
	case lineup.Seats > 0:
		return nil, store.Refuse("discover plays against fixed opponents, not in a tournament")
	case config.Until > 0:
		return nil, store.Refuse("discover decides for itself when to stop, so it cannot take until")
	}
	s, err := newSearcher(config, lineup, dir, options)
	if err != nil {
		return nil, err
	}
	d := &discoverer{searcher: s, longest: longest}
	habits := d.habitsToTry()
	d.checkpoint = checkpoint{Discovery: d.identityFor(discoveryPurpose(config, longest)), Search: searchVersion, Habits: habits}
	d.checkpoint.Conditions = config.Game.Catalogue().Conditions()
	if len(habits) < longest {
		return nil, store.Refuse("these rules have only %s to try", answer.Plural(len(habits), "habit"))
	}
	if len(base.Habits)+longest > limits.MaxHabits {
		return nil, store.Refuse("a strategy has at most %d habits, and %q has %d already",
			limits.MaxHabits, base.Name, len(base.Habits))
	}
	return d, nil
}

// habitsToTry returns the catalogue's habits and values that suit the rules and the table. When the goal
// is a score, that score is tried as a threshold too.
func (d *discoverer) habitsToTry() []strategies.Habit {
	catalogue := d.config.Game.Catalogue()
	all := catalogue.HabitsToTry()
	for _, info := range catalogue.Habits {
		if d.goal.Maximize == maximizeAtLeast && info.Takes == registry.TakesThreshold {
			all = append(all, strategies.Habit{Name: info.Name, Numbers: []int{d.goal.AtLeast}})
		}
	}
	var suitable []strategies.Habit
	seen := map[string]bool{}
	for _, habit := range all {
		watches, err := d.config.Game.CheckHabit(habit)
		lacksOpponents := watches && len(d.lineup.Opponents) == 0
		label := d.config.Game.Catalogue().Label(habit)
		if err == nil && !lacksOpponents && !seen[label] {
			suitable = append(suitable, habit)
		}
		seen[label] = true
	}
	return suitable
}

// strategyWith returns the base with a list's habits before its own, which is where a config's `habits` go.
func (d *discoverer) strategyWith(list foundList, name string) strategies.Spec {
	spec := d.lineup.Strategies[0]
	spec.Name = name
	spec.Habits = slices.Concat(list.Habits, spec.Habits)
	if list.Weights != nil {
		spec.Weights = list.Weights
	}
	return spec
}

func (d *discoverer) canResume(saved *checkpoint) bool {
	for _, habit := range saved.Habits {
		if _, err := d.config.Game.CheckHabit(habit); err != nil {
			return false
		}
	}
	return saved.Search == searchVersion && len(saved.Habits) >= d.longest
}

func (d *discoverer) search(ctx context.Context) (*store.Run, error) {
	lists, err := d.raceLists(ctx)
	if err != nil {
		return nil, err
	}
	return d.measure(ctx, lists)
}
