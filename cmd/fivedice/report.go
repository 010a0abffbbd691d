package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
)

func newReport(c *console) *cobra.Command {
	var (
		redraw job.Redraw
		flags  job.Options
		charts chartFlags
	)
	command := &cobra.Command{
		Use:   "report DIR|FILE",
		Short: "Draw the charts and the page again from saved results, or from a summary.json",
		Example: `  fivedice report results/mine --only optimal --bin 1 --range 50..330
  fivedice report results/mine --title "A million games" --out post
  fivedice report summary.json --out charts`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if flags.Force && redraw.Out == "" {
				return refuse("--force replaces other results in the folder of --out, so it needs that flag too")
			}
			redraw.Options = c.jobOptions(flags, &charts)
			if err := c.redraw(command.Context(), args[0], &redraw, &charts); err != nil {
				return err
			}
			redraw.Notice("The charts and report.html are in %s", cmp.Or(redraw.Out, redraw.Dir))
			return nil
		},
	}
	charts.add(command)
	titleFlag(command, &redraw.Title)
	textFlag(command, &redraw.Out, "out", "DIR", "draw into this folder, and leave the saved one as it is")
	command.Flags().BoolVar(&flags.Force, "force", false, "replace other results in the folder of --out")
	c.jsonFlag(command)
	return command
}

// redraw draws and prints what a path holds: a run, a sweep of rules or a bare summary.
func (c *console) redraw(ctx context.Context, path string, redraw *job.Redraw, charts *chartFlags) error {
	redraw.Dir = path
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		redraw.Dir = filepath.Dir(path)
		// A file that was made from saved games stands for them, since they tell more.
		if !store.HoldsGames(redraw.Dir) || !store.IsUnchanged(redraw.Dir, filepath.Base(path)) {
			results, err := redraw.DrawSummary(ctx, path)
			if err != nil {
				return err
			}
			return c.showResults(results, charts)
		}
	}
	if store.HoldsSweep(redraw.Dir) {
		sweep, err := redraw.DrawSweep(ctx)
		if err != nil {
			return err
		}
		return c.showSweep(sweep, charts, false)
	}
	results, err := redraw.Draw(ctx)
	if err != nil {
		return err
	}
	return c.showResults(results, charts)
}
