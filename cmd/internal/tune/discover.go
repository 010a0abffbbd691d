package tune

import (
	"context"
	"fmt"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/listsearch"
	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/strategies"
)

// A discovery searches lists of habits, where a tuning searches variables. Package listsearch proposes
// the lists, and they race on shared dice (discoverrace.go). The best of each length is written into a
// config (discoveredconfig.go), which is then played on fresh dice (discoverresult.go).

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

// discoverer is one discovery in progress.
type discoverer struct {
	*job.Options
	config *configfile.Config
	// lineup is the config's. Its first strategy is the base.
	lineup strategies.Lineup
	goal   goal
	// longest is the number of habits in the longest list.
	longest int
	// habits are what the lists are made of, each with its value. A list holds indices into them.
	habits []strategies.Habit

	output     *job.Output[discoveryCheckpoint]
	checkpoint *discoveryCheckpoint
	// races counts the races that the search has asked for, and searchGames their games.
	races       int
	searchGames int64
}

// Discover searches for the best list of habits of each length, from 1 to longest, and writes the results
// to a folder. The habits are laid over the config's first strategy. longest must be at most MaxHabits.
// If it is cut short it saves its progress, and the same call goes on from there.
func Discover(
	ctx context.Context, config *configfile.Config, longest int, dir string, options *job.Options,
) (*report.Results, error) {
	d, err := newDiscoverer(config, longest, options)
	if err != nil {
		return nil, err
	}
	return d.discover(ctx, dir)
}

func newDiscoverer(config *configfile.Config, longest int, options *job.Options) (*discoverer, error) {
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
	if err := lineup.CheckPrograms(options.PlayerOptions); err != nil {
		return nil, err
	}
	d := &discoverer{Options: options, config: config, lineup: lineup, goal: goal(config.Goal), longest: longest}
	d.habits = d.habitsToTry()
	if len(d.habits) < longest {
		return nil, store.Refuse("these rules have only %s to try", report.Plural(len(d.habits), "habit"))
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

// habitsOf returns the habits that a list stands for.
func (d *discoverer) habitsOf(list listsearch.List) []strategies.Habit {
	var habits []strategies.Habit
	for _, index := range list {
		habits = append(habits, d.habits[index])
	}
	return habits
}

// strategyWith returns the base with a list's habits before its own, which is where a config's `habits` go.
func (d *discoverer) strategyWith(list listsearch.List, name string) strategies.Spec {
	spec := d.lineup.Strategies[0]
	spec.Name = name
	spec.Habits = append(d.habitsOf(list), spec.Habits...)
	return spec
}

func (d *discoverer) discover(ctx context.Context, dir string) (*report.Results, error) {
	if err := d.open(dir); err != nil {
		return nil, err
	}
	defer d.output.Close()
	defer d.config.Game.Close()

	run := d.resume(dir)
	if mustSearch := run == nil; mustSearch {
		var err error
		run, err = d.searchAndSave(ctx, dir)
		if err != nil {
			return nil, err
		}
	}
	results := d.output.Results(run)
	return results, d.output.Publish(ctx, results)
}

// open locks the folder, and starts an empty checkpoint.
func (d *discoverer) open(dir string) error {
	identity := fmt.Sprintf("%s %d %s", d.config.Identity(), d.config.Games, discoveryPurpose(d.config, d.longest))
	d.checkpoint = &discoveryCheckpoint{Discovery: identity, Search: searchVersion, Habits: d.habits}
	ownFiles := []string{store.DiscoveredFile, report.DiscoveryFile}
	isSameSearch := func(saved *discoveryCheckpoint) bool { return saved.Discovery == identity }
	var err error
	d.output, err = openSearchFolder(dir, d.config, d.Options, ownFiles, isSameSearch)
	return err
}

// resume takes over the folder's checkpoint, if the search can go on from it, and tells the user.
//
// It cannot if another version of the search wrote it. An unfinished search then starts again. A
// finished one is not replaced unasked: resume returns its result, and otherwise nil.
func (d *discoverer) resume(dir string) (finished *store.Run) {
	if startsAfresh(d.output, d.Options) {
		return nil
	}
	saved := d.output.Saved
	if saved.Search == searchVersion && d.canPlay(saved.Habits) {
		d.Notice("Resuming the search saved in %s.", dir)
		d.checkpoint = saved
		// This version may try more habits than the one that began the search.
		d.habits = saved.Habits
		return nil
	}

	run, err := store.ReadRun(dir)
	isFinished := err == nil && run.Discovery != nil && run.Experiment == saved.Discovery
	if !isFinished {
		d.output.IgnoreCheckpoint()
		d.Notice("Starting afresh, since another version of fivedice began the search in %s.", dir)
		return nil
	}
	d.Notice("Keeping the result in %s, which another version of fivedice found. "+
		"--force would search again, and may do better.", dir)
	return run
}

// canPlay reports whether the lists can be made of a checkpoint's habits.
func (d *discoverer) canPlay(habits []strategies.Habit) bool {
	for _, habit := range habits {
		if _, err := d.config.Game.CheckHabit(habit); err != nil {
			return false
		}
	}
	return len(habits) >= d.longest
}

// searchAndSave finds the lists and measures them. It saves the result or, after an error, its progress.
func (d *discoverer) searchAndSave(ctx context.Context, dir string) (*store.Run, error) {
	run, searchErr := d.search(ctx, dir)
	d.Progress.Stop()
	if searchErr != nil && d.checkpoint.isEmpty() {
		return nil, searchErr
	}
	if err := d.output.SaveCheckpoint(d.checkpoint); err != nil {
		return nil, err
	}
	if searchErr != nil {
		d.Notice("The search so far is saved in %s; %s goes on from there.", dir, job.ResumeCommand(d.config))
		return nil, searchErr
	}
	return run, d.output.SaveRun(run)
}

func (d *discoverer) search(ctx context.Context, dir string) (*store.Run, error) {
	progress := d.newSearchStage()
	raceLists := func(race listsearch.Race) (listsearch.Result, error) { return d.raceLists(ctx, race, progress) }
	lists, err := listsearch.Search(len(d.habits), d.longest, raceLists)
	if err != nil {
		return nil, err
	}
	return d.measure(ctx, dir, lists)
}
