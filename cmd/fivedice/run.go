package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

type runCommand struct {
	*console
	flags playFlags
	// shardFlag is what --shard says, and shard is what follows from it.
	shardFlag shardChoice
	shard     store.Shard
	// gamesCSV is the path of the file with a row for each game, or empty.
	gamesCSV string
	withWins bool
	// several is true if more than one config is played.
	several bool
}

func newRun(c *console) *cobra.Command {
	r := &runCommand{console: c}
	command := &cobra.Command{
		Use:   "run [CONFIG...]",
		Short: "Play experiments; with none, the built-in ones for both games",
		Long: `Play experiments and save their results. CONFIG is a file, - for standard
input, or a built-in experiment (see ` + "`fivedice list`" + `).

An interrupted run saves what is finished, and the same command goes on from there.`,
		Example: `  fivedice run
  fivedice run yacht-million --only optimal --bin 1
  fivedice run express-blog --rules boxed --games 10M
  fivedice run mine.yaml --shard 3/8`,
		RunE: r.run,
	}
	r.flags.add(command, c)
	r.flags.charts.add(command)
	textFlag(command, &r.flags.config.Until, "until", "MARGIN", "stop once every difference is known to within this")
	setShard := func(text string) error {
		choice, err := parseShard(text, os.Getenv)
		r.shardFlag = choice
		return err
	}
	command.Flags().Var(&parsed{kind: "I/N", set: setShard}, "shard",
		"play shard I of N; in a job array, slurm/N takes I from the task's id")
	textFlag(command, &r.gamesCSV, "games-csv", "FILE", "also write one row for each game")
	command.Flags().BoolVar(&r.withWins, "with-wins", false,
		"add the opponents' scores and each strategy's share of the win to those rows")
	return command
}

func (r *runCommand) run(command *cobra.Command, sources []string) error {
	if len(sources) == 0 {
		if err := checkRulesFitDefaults(r.flags.config); err != nil {
			return err
		}
		sources = defaultExperiments
	}
	r.several = len(sources) > 1
	if err := r.checkGamesCSV(); err != nil {
		return err
	}
	shard, err := r.chooseShard()
	if err != nil {
		return err
	}
	r.shard = shard
	runs, err := r.plan(sources)
	if err != nil {
		return err
	}
	for i, run := range runs {
		if i > 0 && !r.json {
			fmt.Fprintln(r.out)
		}
		if err := run(command.Context()); err != nil {
			return err
		}
		runs[i] = nil // Free its players' lookup tables before the next run builds its own.
	}
	return nil
}

// plannedRun plays one config, and prints its results.
type plannedRun func(context.Context) error

// plan reads every config and checks every folder, so that a mistake shows before any game is played.
func (r *runCommand) plan(sources []string) ([]plannedRun, error) {
	var runs []plannedRun
	var checks []func() error
	for _, source := range sources {
		config, err := r.loadAnyConfig(source, r.flags.config)
		if err != nil {
			return nil, err
		}
		run := &job.Run{
			Config:   config,
			Dir:      r.resultsDir(config),
			Shard:    r.shard,
			WithWins: r.withWins,
			Options:  r.jobOptions(r.flags.options, &r.flags.charts),
		}
		switch {
		case config.RuleSweep == nil:
			checks = append(checks, run.Check)
			runs = append(runs, func(ctx context.Context) error { return r.playWithCSV(ctx, run) })
		case r.gamesCSV != "":
			return nil, refuse("--games-csv holds one run's games, and vary at the top of %s makes several runs; "+
				"use it with the config.yaml in one setting's subfolder", source)
		case r.shard.Count > 0:
			return nil, refuse("--shard cuts up one run, and vary at the top of %s makes several runs; "+
				"leave vary out, and give each its rules with --set", source)
		default:
			sweep, err := job.NewSweep(config, run.Dir, run.Options)
			if err != nil {
				return nil, err
			}
			checks = append(checks, sweep.Check)
			runs = append(runs, func(ctx context.Context) error { return r.playSweep(ctx, sweep) })
		}
	}
	// Every fault is named, since --allow-exec would start the bots of all the configs.
	var faults []error
	for _, check := range checks {
		faults = append(faults, check())
	}
	return runs, errors.Join(faults...)
}

// resultsDir returns a config's results folder. With several configs, --out holds a folder for each.
func (r *runCommand) resultsDir(config *configfile.Config) string {
	name := job.FolderName(config, "")
	if r.shard.Count > 0 {
		name += fmt.Sprintf("-shard-%d-of-%d", r.shard.Index, r.shard.Count)
	}
	switch {
	case r.flags.outDir == "":
		return filepath.Join(defaultResultsDir, name)
	case r.several:
		return filepath.Join(r.flags.outDir, name)
	default:
		return r.flags.outDir
	}
}

// play plays one run, prints its results, and says where they are.
func (r *runCommand) play(ctx context.Context, run *job.Run) error {
	results, err := run.Play(ctx)
	if results == nil {
		return err
	}
	// An interrupted run's figures are sound. A failed run's are not printed, since they might be
	// taken for a result.
	if err == nil || errors.Is(err, context.Canceled) {
		showErr := r.showRun(results)
		err = errors.Join(err, showErr)
	}
	switch {
	case err == nil:
		run.Notice("Results are in %s", run.Dir)
	case run.Saved():
		run.Notice("The finished games are saved in %s; %s goes on from there.",
			run.Dir, job.ResumeCommand(run.Config))
	}
	return err
}

// showRun prints a run's results. The JSON of several runs takes one line for each.
func (r *runCommand) showRun(results *answer.Results) error {
	switch {
	case r.rowsTakeOutput():
		return nil
	case r.json && r.several:
		return r.showJSONLine(results)
	default:
		return r.showResults(results, &r.flags.charts)
	}
}
