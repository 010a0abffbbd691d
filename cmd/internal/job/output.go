// Package job takes a command's work into a results folder.
//
// Output owns the folder, and every command that writes results goes through it. Run plays a config,
// Merge joins shards, Redraw makes the charts again, and Replay shows one saved game.
package job

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

// Plan says what a command will write to a results folder. T is the type of its checkpoint.
type Plan[T any] struct {
	// Dir is the folder's path.
	Dir string
	// Config holds config.yaml and the models that it names.
	Config store.Files
	// Experiment is what those files say. It is nil if they cannot be read.
	Experiment *configfile.Config
	// CheckpointFile is store.TallyFile for a run, whose checkpoint is also its result, or
	// store.SearchFile for a search, which ends with a run of its winner.
	CheckpointFile string
	// ExtraFiles names what the command writes besides the config, the checkpoint and a run's results.
	ExtraFiles []string
	// HasBots is true if outside programs play.
	HasBots bool
	// Conflict returns why the command may not go on from a saved checkpoint, or nil if it may.
	// It must not be nil itself, and is never given nil.
	Conflict func(saved *T) error
}

// Start says how a command starts, given what its folder holds.
type Start int

const (
	// StartFresh means that there is no checkpoint, or that the user asked to replace it.
	StartFresh Start = iota
	// StartResumed means that the command goes on from the checkpoint.
	StartResumed
	// StartIgnoringCheckpoint means that the checkpoint fits, but is not used, as when a bot may have changed.
	StartIgnoringCheckpoint
)

// Output is the results folder of one command. It decides whether the command resumes, starts afresh
// or is refused, and it writes the checkpoints and the results. T is the type of the checkpoint.
//
// Earlier results stay as they are until the first save, even with Options.Force. So a command
// that fails before it has anything to save loses nothing.
type Output[T any] struct {
	// Start says how the command starts.
	Start Start
	// Saved is the checkpoint that the folder held. It is nil with StartFresh.
	Saved *T

	plan    Plan[T]
	options *Options
	folder  *store.Folder
	// configWritten is true once the first save has prepared the folder.
	configWritten bool
	expertWritten bool
	lastSave      time.Time
}

// Open locks a results folder and decides how the command starts. It returns a store.RefusedError if
// the plan would replace a user's file, or other results without Options.Force. The caller must
// close the Output.
func Open[T any](plan Plan[T], options *Options) (*Output[T], error) {
	if options.Force && options.Resume {
		return nil, store.Refuse("choose one of --force, which starts afresh, and --resume")
	}
	output, err := lock(plan, options)
	if err != nil {
		return nil, err
	}
	if err := output.decideStart(); err != nil {
		_ = output.Close() // The refusal says more than a failure to unlock would.
		return nil, err
	}
	return output, nil
}

// lock opens a folder without looking at the results in it.
func lock[T any](plan Plan[T], options *Options) (*Output[T], error) {
	folder, err := store.Open(plan.Dir)
	if err != nil {
		return nil, err
	}
	return &Output[T]{plan: plan, options: options, folder: folder, lastSave: time.Now()}, nil
}

// Close unlocks the folder.
func (o *Output[T]) Close() error {
	if len(o.folder.Preserved) > 0 {
		o.options.Notice("Nothing showed whether the earlier results had been edited, so they are kept in %s.",
			filepath.Join(o.plan.Dir, store.PreviousDir))
	}
	return o.folder.Close()
}

// decideStart sets Start and Saved, or refuses.
func (o *Output[T]) decideStart() error {
	planned := slices.Concat(
		slices.Sorted(maps.Keys(o.plan.Config)),
		mainFiles,
		[]string{store.TallyFile, o.plan.CheckpointFile},
		o.plan.ExtraFiles,
	)
	// A user's notes and edits are left alone when their turn comes, and the command goes on.
	planned = slices.DeleteFunc(planned, func(name string) bool { return name == store.PostFile || o.folder.Has(name) })
	if err := o.folder.Check(planned...); err != nil {
		return err
	}
	if err := o.checkEditedConfig(); err != nil {
		return err
	}
	if o.options.Force {
		return nil
	}
	saved, err := o.readCheckpoint()
	if err != nil {
		return store.Refuse("%v; choose another folder with --out, or start afresh there with --force", err)
	}
	o.Saved = saved
	switch {
	case saved == nil:
		o.Start = StartFresh
	case o.plan.HasBots && !o.options.Resume:
		o.Start = StartIgnoringCheckpoint
	default:
		o.Start = StartResumed
		if o.plan.Experiment != nil {
			return configfile.UseKeptExpert(o.plan.Experiment, o.plan.Dir)
		}
	}
	return nil
}

// checkEditedConfig refuses a folder whose config has been edited to say something else than the command
// does. That config would stay, beside results that are not its own.
func (o *Output[T]) checkEditedConfig() error {
	refusal := o.folder.Check(slices.Sorted(maps.Keys(o.plan.Config))...)
	if refusal == nil {
		return nil
	}
	config, err := configfile.LoadAny(configs.BuiltIns, filepath.Join(o.plan.Dir, store.ConfigFile), configfile.Flags{})
	if err != nil {
		return refusal
	}
	files, err := config.Files()
	if err != nil {
		return refusal
	}
	for name, content := range files {
		if !bytes.Equal(content, o.plan.Config[name]) {
			return refusal
		}
	}
	return nil
}

// readCheckpoint returns the command's checkpoint, or nil if the folder holds no results.
// It fails if the folder holds any other results.
func (o *Output[T]) readCheckpoint() (*T, error) {
	dir := o.plan.Dir
	saved, err := store.Read[T](dir, o.plan.CheckpointFile)
	isSearch := o.plan.CheckpointFile == store.SearchFile
	switch {
	case err != nil:
		return nil, err
	case !isSearch && o.folder.Has(store.SearchFile):
		return nil, fmt.Errorf("%s holds a tuning or a search for habits", dir)
	case o.plan.CheckpointFile != store.SettingsFile && o.folder.Has(store.SettingsFile):
		return nil, fmt.Errorf("%s holds a sweep of rules", dir)
	case saved != nil:
		return saved, o.plan.Conflict(saved)
	case o.folder.Has(store.TallyFile):
		return nil, AnotherExperiment(dir)
	}
	return nil, nil //nolint:nilnil // An empty folder is the usual case, not a fault.
}

// AnotherExperiment returns the usual conflict between a command and a saved checkpoint.
func AnotherExperiment(dir string) error {
	return fmt.Errorf("%s holds the results of another experiment", dir)
}

// CheckpointDue reports whether Options.SaveEvery has passed since the last save.
func (o *Output[T]) CheckpointDue() bool { return time.Since(o.lastSave) >= o.options.SaveEvery }

// SaveCheckpoint writes the state from which the same command can go on.
func (o *Output[T]) SaveCheckpoint(checkpoint *T) error {
	data, err := store.Seal(checkpoint)
	if err != nil {
		return err
	}
	return o.Save(store.Files{o.plan.CheckpointFile: data})
}

// SaveRun writes the run that is the command's result.
func (o *Output[T]) SaveRun(run *store.Run) error {
	data, err := store.Seal(run)
	if err != nil {
		return err
	}
	return o.Save(store.Files{store.TallyFile: data})
}

// Save writes source files, those for which store.IsSource is true. If the tally is among them, it
// removes the summaries, the charts and the page, which describe the earlier tally.
func (o *Output[T]) Save(files store.Files) error {
	o.lastSave = time.Now()
	if err := o.writeConfigOnce(); err != nil {
		return err
	}
	if err := o.keepTrainedExpert(); err != nil {
		return err
	}
	if err := o.write(files); err != nil {
		return err
	}
	if _, hasTally := files[store.TallyFile]; hasTally {
		return o.folder.KeepOnly(store.IsSource)
	}
	return nil
}

// writeConfigOnce prepares the folder for the first save.
func (o *Output[T]) writeConfigOnce() error {
	if o.configWritten {
		return nil
	}
	if o.options.Force {
		if err := o.folder.Clear(); err != nil {
			return err
		}
	}
	if err := o.setAsideCheckpoint(); err != nil {
		return err
	}
	if err := o.write(o.plan.Config); err != nil {
		return err
	}
	o.configWritten = true
	return nil
}

// keepTrainedExpert writes the model that was trained for the house rules. A search may need one only late.
func (o *Output[T]) keepTrainedExpert() error {
	if o.expertWritten || o.plan.Experiment == nil {
		return nil
	}
	model := o.plan.Experiment.Game.TrainedExpert()
	if model == nil {
		return nil
	}
	o.expertWritten = true
	return o.write(store.Files{configfile.TrainedExpertFile: model})
}

// IgnoreCheckpoint makes the command start afresh. What was saved is set aside at the first save.
func (o *Output[T]) IgnoreCheckpoint() { o.Start = StartIgnoringCheckpoint }

// setAsideCheckpoint keeps copies of the records that a command which starts afresh will replace.
func (o *Output[T]) setAsideCheckpoint() error {
	if o.Start != StartIgnoringCheckpoint {
		return nil
	}
	var copies []string
	for _, record := range []string{store.TallyFile, store.SearchFile} {
		name, err := o.folder.SetAside(record)
		if err != nil {
			return err
		}
		if name != "" {
			copies = append(copies, name)
		}
	}
	o.options.Notice("What was saved before is kept in %s.", strings.Join(copies, " and "))
	return nil
}

// write writes files, but leaves alone any that the user has made or edited.
func (o *Output[T]) write(files store.Files) error {
	files = maps.Clone(files)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if reason := o.folder.WhyKept(name); reason != "" {
			delete(files, name)
			o.options.Notice("warning: %s, so it is left as it is; move it to get fivedice's own", reason)
		}
	}
	return o.folder.Write(files)
}

// Results returns a run of this folder's config, ready to print or publish.
func (o *Output[T]) Results(run *store.Run) *answer.Results {
	return newResults(run, o.plan.Dir, o.plan.Config, o.plan.Experiment)
}

// PublishSummaries writes a saved run's summaries, without the charts and the page.
func (o *Output[T]) PublishSummaries(results *answer.Results) error {
	summaries, err := results.Summaries()
	if err != nil {
		return err
	}
	return o.publish(summaries)
}

// Publish writes a saved run's summaries and, if it has any games, its charts and its page.
func (o *Output[T]) Publish(ctx context.Context, results *answer.Results) error {
	summariesErr := o.PublishSummaries(results)
	if results.Games == 0 || (summariesErr != nil && !errors.Is(summariesErr, store.ErrInUse)) {
		return summariesErr
	}
	// Commands on the page are to be run in the folder: what is saved there must not depend on where it lies,
	// since it may be moved.
	inside := *results
	_, inside.ModelFile = filepath.Split(results.ModelFile)
	full, warnings := inside.Full(o.options.Charts)
	return errors.Join(summariesErr, o.publishAnswer(ctx, full, warnings))
}

// publishAnswer writes the charts, the page and report.md, and gives the warnings that came with the answer.
func (o *Output[T]) publishAnswer(ctx context.Context, full *answer.Answer, warnings []string) error {
	drawn, fontWarnings, err := draw(ctx, full)
	if err != nil {
		return err
	}
	for _, warning := range slices.Concat(warnings, fontWarnings) {
		o.options.Notice("warning: %s", warning)
	}
	// Charts or a card that an earlier drawing had, and this one has not, would be stale.
	isCurrent := func(name string) bool {
		return drawn[name] != nil || (!store.IsChartFile(name) && name != store.CardFile)
	}
	return errors.Join(o.publish(drawn), o.folder.KeepOnly(isCurrent))
}

// publish writes files that can be made again from the saved run.
func (o *Output[T]) publish(files store.Files) error {
	err := o.write(files)
	if errors.Is(err, store.ErrInUse) {
		return fmt.Errorf("%w; close it, and `fivedice report` will write it from the saved games", err)
	}
	return err
}
