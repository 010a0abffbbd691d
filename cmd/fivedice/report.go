package main

import (
	"cmp"
	"context"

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
			redraw.Dir = args[0]
			redraw.Options = c.jobOptions(flags, &charts)
			if err := c.redraw(command.Context(), &redraw, &charts); err != nil {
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

// redraw draws and prints a run or a sweep of rules.
func (c *console) redraw(ctx context.Context, redraw *job.Redraw, charts *chartFlags) error {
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
