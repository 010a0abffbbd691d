// Package tune searches for the best values of a strategy's variables, and for the best lists of habits.
//
// A setting of all the variables is a candidate. The candidates race on shared dice (race.go). If
// there are too many to list, an optimiser first proposes a few (optimise.go). Exact figures settle the
// race where there are any (exact.go). A race flatters its winner, so the winner is then measured again on
// fresh dice (validate.go). All games are played in trials (trial.go), whose results make up the
// checkpoint (journal.go).
//
// discover.go explains the search for lists of habits, which uses the same races and trials.
package tune

import (
	"context"
	"fmt"
	"slices"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

// TunedFile holds the winner as a config. Running it repeats the validation.
const TunedFile = store.TunedFile

// FolderName returns the default name of a tuning's results folder.
func FolderName(config *configfile.Config) string {
	return job.FolderName(config, "tune"+goal(config.Goal).key())
}

// tuner is one tuning in progress.
type tuner struct {
	*job.Options
	config    *configfile.Config
	variables []configfile.Variable
	goal      goal
	// needsOptimiser is true if the candidates are too many to race them all.
	needsOptimiser bool

	output  *job.Output[journal]
	journal *journal
	// gamesPlayed counts the games of every trial asked for, once for each of its candidates.
	// Those that came from the journal count too, so resuming does not change it.
	gamesPlayed int64
}

// Tune searches a config's variables, and writes the results to a folder. If it is cut short it
// saves its progress, and the same call goes on from there.
func Tune(
	ctx context.Context, config *configfile.Config, dir string, options *job.Options,
) (*report.Results, error) {
	variables, err := config.Search()
	if err != nil {
		return nil, err
	}
	// Lineup fails only if there are too many candidates to list.
	lineup, listErr := config.Lineup()
	if err := lineup.CheckPrograms(options.PlayerOptions); err != nil {
		return nil, err
	}
	t := &tuner{
		Options:        options,
		config:         config,
		variables:      variables,
		goal:           goal(config.Goal),
		needsOptimiser: listErr != nil,
	}
	if err := t.open(dir); err != nil {
		return nil, err
	}
	defer t.output.Close()
	defer config.Game.Close()

	if finished := t.resume(dir); finished != nil {
		results := t.output.Results(finished)
		return results, t.output.Publish(ctx, results)
	}
	found, searchErr := t.search(ctx)
	t.Progress.Stop()
	if t.gamesPlayed == 0 {
		return nil, searchErr // It failed before its first trial, so there is nothing to save.
	}
	if err := t.output.SaveCheckpoint(t.journal); err != nil {
		return nil, err
	}
	if searchErr != nil {
		t.Notice("The search so far is saved in %s; %s goes on from there.", dir, job.ResumeCommand(config))
		return nil, searchErr
	}
	return t.publish(ctx, found)
}

// open locks the folder, and starts an empty journal.
func (t *tuner) open(dir string) error {
	identity := fmt.Sprintf("%s %d %s", t.config.Identity(), t.config.Games, t.goal.key())
	isSameSearch := func(saved *journal) bool { return saved.Tuning == identity }
	var err error
	t.output, err = openSearchFolder(dir, t.config, t.Options, []string{TunedFile, report.TuningFile}, isSameSearch)
	if err != nil {
		return err
	}

	t.journal = &journal{Tuning: identity, MostNevers: true, TriesPlain: true, SettlesExactly: true}
	if t.needsOptimiser {
		t.journal.Optimiser = optimiserVersion
	}
	return nil
}

// resume takes over the folder's journal, if the search can go on from it, and tells the user.
//
// It cannot if another version of the optimiser wrote the journal. An unfinished search then starts
// again. A finished one is not replaced unasked: resume returns its result, and otherwise nil.
func (t *tuner) resume(dir string) *store.Run {
	if startsAfresh(t.output, t.Options) {
		return nil
	}
	if t.output.Saved.Optimiser == t.journal.Optimiser {
		t.Notice("Resuming the search saved in %s.", dir)
		t.journal = t.output.Saved
		lacksNever := func(v configfile.Variable) bool { return v.OnlyInHabits && !slices.Contains(v.Values, never) }
		if !t.journal.TriesPlain && slices.ContainsFunc(t.variables, lacksNever) {
			t.Notice("That search does not try the plain player, without the habit; with --force a new one would.")
		}
		return nil
	}

	run, err := store.ReadRun(dir)
	isFinished := err == nil && run.Tuning != nil && run.Experiment == t.journal.Tuning
	if !isFinished {
		t.output.IgnoreCheckpoint()
		t.Notice("Starting afresh, since another version of the optimiser began the search in %s.", dir)
		return nil
	}
	t.Notice("Keeping the result in %s, which another version of the optimiser found. "+
		"--force would search again, and may do better.", dir)
	return run
}

func (t *tuner) publish(ctx context.Context, found *outcome) (*report.Results, error) {
	if err := t.output.Save(store.Files{TunedFile: found.tunedConfig}); err != nil {
		return nil, err
	}
	if err := t.output.SaveRun(found.run); err != nil {
		return nil, err
	}
	results := t.output.Results(found.run)
	return results, t.output.Publish(ctx, results)
}
