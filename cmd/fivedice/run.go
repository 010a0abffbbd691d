package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
)

type runCommand struct {
	*console
	playFlags
	shard    store.Shard
	gamesCSV string
}

func newRun(c *console) *cobra.Command {
	r := &runCommand{console: c}
	command := &cobra.Command{
		Use:   "run [CONFIG...]",
		Short: "Play experiments; with none, the built-in ones for both games",
		Long: `Play experiments and save their results. CONFIG is a file, - for standard
input, or a built-in experiment (see "fivedice list").

An interrupted run saves what is finished, and the same command goes on from there.`,
		Example: `  fivedice run
  fivedice run yacht-million --only optimal --bin 1
  fivedice run express-blog --rules boxed --games 10M
  fivedice run mine.yaml --shard 3/8`,
		RunE: func(command *cobra.Command, sources []string) error { return r.run(command.Context(), sources) },
	}
	r.add(command, c)
	r.charts.add(command)
	command.Flags().Var(&parsed{kind: "I/N", set: func(text string) (err error) {
		r.shard, err = parseShard(text, os.Getenv)
		return err
	}}, "shard", `play slice I of N, or "slurm" for this task's slice`)
	textFlag(command, &r.gamesCSV, "games-csv", "FILE", "also write one row for each game")
	return command
}

func (r *runCommand) run(ctx context.Context, sources []string) error {
	if len(sources) == 0 {
		sources = []string{"yacht-million", "express-blog"}
	}
	runs, err := r.plan(sources)
	if err != nil {
		return err
	}
	for i, run := range runs {
		if i > 0 && !r.json {
			fmt.Fprintln(r.console.out)
		}
		if err := r.play(ctx, run, len(runs) > 1); err != nil {
			return err
		}
		runs[i] = nil // Its players' tables can go.
	}
	return nil
}

// plan reads every config and checks every folder, before any game is played.
func (r *runCommand) plan(sources []string) (runs []*job.Run, err error) {
	if len(sources) > 1 && r.gamesCSV != "" {
		return nil, refuse("--games-csv holds one experiment's games; name one config")
	}
	for _, source := range sources {
		config, err := r.loadConfig(source, r.config)
		if err != nil {
			return nil, err
		}
		name := job.FolderName(config, "")
		if r.shard.Count > 0 {
			name += fmt.Sprintf("-shard-%d-of-%d", r.shard.Index, r.shard.Count)
		}
		dir := r.playFlags.out
		if dir == "" {
			dir = filepath.Join("results", name)
		} else if len(sources) > 1 {
			dir = filepath.Join(dir, name)
		}
		runs = append(runs, &job.Run{Config: config, Dir: dir, Shard: r.shard, Options: r.jobOptions(r.options, &r.charts)})
	}
	for _, run := range runs {
		if err := run.Check(); err != nil {
			return nil, err
		}
	}
	return runs, nil
}

func (r *runCommand) play(ctx context.Context, run *job.Run, oneOfSeveral bool) (err error) {
	if r.gamesCSV != "" {
		file, failure := os.Create(r.gamesCSV)
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		run.GamesCSV = file
	}
	results, err := run.Play(ctx)
	if results == nil {
		return err
	}
	// A failed run's figures are not printed, lest they pass for a result.
	if err == nil || errors.Is(err, context.Canceled) {
		err = errors.Join(err, r.showResults(results, &r.charts, oneOfSeveral))
	}
	if err == nil {
		run.Notice("Results are in %s", run.Dir)
	} else if run.Saved() {
		run.Notice("The finished games are saved in %s; %s goes on from there.", run.Dir, job.Resumer(run.Config))
	}
	return err
}
