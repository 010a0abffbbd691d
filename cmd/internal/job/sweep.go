package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

// Sweep plays a sweep of rules. Each setting is a Run in a subfolder, and the folder itself has their one answer.
type Sweep struct {
	// Dir is the results folder.
	Dir string
	*Options

	runs    []*Run
	files   store.Files
	results *answer.RuleSweep
}

// NewSweep prepares a config that has a RuleSweep.
func NewSweep(config *configfile.Config, dir string, options *Options) (*Sweep, error) {
	s := &Sweep{Dir: dir, Options: options, results: &answer.RuleSweep{Sweep: sweepRecord(config.RuleSweep)}}
	for i, setting := range config.RuleSweep.Settings {
		s.runs = append(s.runs, &Run{Config: setting.Config, Dir: filepath.Join(dir, s.results.Settings[i].Folder), Options: options})
	}
	var err error
	s.files, err = describeSweep(s.results, config)
	return s, err
}

// sweepRecord names each subfolder by its setting's values, so that a longer list of values finds the runs of a shorter one.
func sweepRecord(sweep *configfile.RuleSweep) *store.Sweep {
	record := &store.Sweep{Variables: sweep.Variables, Labels: sweep.Labels}
	for i, point := range sweep.Settings {
		setting := store.Setting{Values: point.Values, Experiment: point.Config.Identity()}
		setting.Folder = safeFileName(strings.ReplaceAll(record.Name(setting), " ", ""))
		for slices.ContainsFunc(record.Settings, func(s store.Setting) bool { return strings.EqualFold(s.Folder, setting.Folder) }) {
			setting.Folder += fmt.Sprint("-", i+1)
		}
		record.Settings = append(record.Settings, setting)
	}
	return record
}

// describeSweep adds to a sweep's results what its config says, and returns the config's files.
func describeSweep(results *answer.RuleSweep, config *configfile.Config) (store.Files, error) {
	results.Title = config.Title
	results.Config = string(config.TextToShare())
	results.RepeatCommand = repeatCommand(&store.Run{Games: config.Games}, config)
	return config.Files()
}

// openSweep locks the folder of a sweep. It may hold another, if the record has all of that one's settings.
func openSweep(dir string, record *store.Sweep, files store.Files, options *Options) (*Output[store.Sweep], error) {
	output, err := Open(Plan[store.Sweep]{
		Dir:            dir,
		Config:         files,
		CheckpointFile: store.SettingsFile,
		ExtraFiles:     []string{answer.SweepFile},
		Conflict: func(saved *store.Sweep) error {
			for _, setting := range saved.Settings {
				isKept := func(s store.Setting) bool { return s.Folder == setting.Folder && s.Experiment == setting.Experiment }
				if !slices.ContainsFunc(record.Settings, isKept) {
					return AnotherExperiment(dir)
				}
			}
			return nil
		},
	}, options)
	if err != nil {
		return nil, err
	}
	for _, setting := range record.Settings {
		output.folder.Subfolders = append(output.folder.Subfolders, setting.Folder)
	}
	return output, nil
}

// Check finds, without playing, whatever would keep any setting from starting.
func (s *Sweep) Check() error {
	output, err := openSweep(s.Dir, s.results.Sweep, s.files, s.Options)
	if err != nil {
		return err
	}
	defer output.Close()
	for _, run := range s.runs {
		if err := run.Check(); err != nil {
			return err
		}
	}
	return nil
}

// Play plays the games that the settings lack, and writes the answer. If it is interrupted, it returns the
// results so far along with the error. They are nil if there are none, or if a setting failed.
func (s *Sweep) Play(ctx context.Context) (*answer.RuleSweep, error) {
	output, err := openSweep(s.Dir, s.results.Sweep, s.files, s.Options)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	for i, run := range s.runs {
		setting := s.results.Settings[i]
		s.Notice("Setting %d of %d: %s", i+1, len(s.runs), s.results.Name(setting))
		results, err := run.Play(ctx)
		if run.Saved() {
			s.results.Runs = append(s.results.Runs, answer.SettingRun{Setting: setting, Results: results})
			if i == 0 {
				err = cmp.Or(s.replaceEarlier(output), err)
			}
		}
		if err != nil {
			return s.cutShort(run, err)
		}
		s.runs[i] = nil // Free its players' lookup tables before the next run builds its own.
	}
	return s.results, publishSweep(ctx, output, s.results)
}

// replaceEarlier takes the folder over, once the first setting has saved some games. With Options.Force it empties
// the other settings' folders too, so that a run which is interrupted can go on without that option.
func (s *Sweep) replaceEarlier(output *Output[store.Sweep]) error {
	if err := output.SaveCheckpoint(s.results.Sweep); err != nil {
		return err
	}
	if s.Force {
		for _, run := range s.runs[1:] {
			later, err := lock(Plan[store.Run]{Dir: run.Dir}, s.Options)
			if err != nil {
				return err
			}
			if err := errors.Join(later.folder.Clear(), later.Close()); err != nil {
				return err
			}
		}
	}
	return output.folder.KeepOnly(store.IsSource)
}

func (s *Sweep) cutShort(run *Run, err error) (*answer.RuleSweep, error) {
	if len(s.results.Runs) == 0 {
		return nil, err
	}
	s.Notice("The finished games are saved in %s; %s goes on from there.", s.Dir, ResumeCommand(run.Config))
	if !errors.Is(err, context.Canceled) {
		return nil, err
	}
	return s.results, err
}

func publishSweep(ctx context.Context, output *Output[store.Sweep], results *answer.RuleSweep) error {
	document, err := answer.JSON(results.Document())
	if err != nil {
		return err
	}
	documentErr := output.publish(store.Files{answer.SweepFile: document})
	return errors.Join(documentErr, output.publishAnswer(ctx, results.Full(output.options.Charts), nil))
}

// DrawSweep is Draw for the folder of a sweep of rules. It leaves out the settings that have no games yet.
func (r *Redraw) DrawSweep(ctx context.Context) (*answer.RuleSweep, error) {
	record, err := store.Read[store.Sweep](r.Dir, store.SettingsFile)
	if err != nil {
		return nil, err
	}
	results := &answer.RuleSweep{Sweep: record, Title: r.Title}
	files, err := r.readSweepConfig(results)
	if err != nil {
		return nil, err
	}
	out := cmp.Or(r.Out, r.Dir)
	options := *r.Options
	options.Force = r.Force && !store.SameFile(out, r.Dir)
	output, err := openSweep(out, record, files, &options)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	for _, setting := range record.Settings {
		part := Redraw{Dir: filepath.Join(r.Dir, setting.Folder), Out: filepath.Join(out, setting.Folder), Title: r.Title, Options: r.Options}
		run, err := store.Read[store.Run](part.Dir, store.TallyFile)
		switch {
		case err != nil:
			return nil, err
		case run == nil:
			continue
		case run.Experiment != setting.Experiment:
			return nil, store.Refuse("%v than the sweep's", AnotherExperiment(part.Dir))
		}
		drawn, err := part.Draw(ctx)
		if err != nil {
			return nil, err
		}
		results.Runs = append(results.Runs, answer.SettingRun{Setting: setting, Results: drawn})
	}
	if len(results.Runs) == 0 {
		return nil, store.Refuse("%s holds no finished games", r.Dir)
	}
	if err := output.SaveCheckpoint(record); err != nil {
		return nil, err
	}
	return results, publishSweep(ctx, output, results)
}

// readSweepConfig is describeSweep for the folder's config, if that still plays the sweep.
func (r *Redraw) readSweepConfig(results *answer.RuleSweep) (store.Files, error) {
	config, err := configfile.LoadAny(configs.BuiltIns, filepath.Join(r.Dir, store.ConfigFile), configfile.Flags{Title: r.Title})
	isSameRun := func(a, b store.Setting) bool { return a.Experiment == b.Experiment }
	if err == nil && config.RuleSweep != nil && slices.EqualFunc(sweepRecord(config.RuleSweep).Settings, results.Settings, isSameRun) {
		return describeSweep(results, config)
	}
	r.Notice("warning: the config in %s is missing or has been changed, so it will not repeat this sweep", r.Dir)
	return store.Files{}, nil
}
