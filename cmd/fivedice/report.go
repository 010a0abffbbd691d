package main

import (
	"cmp"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/job"
)

func newReport(c *console) *cobra.Command {
	var (
		redraw job.Redraw
		flags  job.Options
		charts chartFlags
	)
	command := &cobra.Command{
		Use:   "report DIR",
		Short: "Draw the charts and the page again from saved results",
		Example: `  fivedice report results/mine --only optimal --bin 1 --range 50..330
  fivedice report results/mine --title "A million games" --out post`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if flags.Force && redraw.Out == "" {
				return refuse("--force replaces other results in the folder of --out, so it needs that flag too")
			}
			redraw.Dir = args[0]
			redraw.Options = c.jobOptions(flags, &charts)
			results, err := redraw.Draw(command.Context())
			if err != nil {
				return err
			}
			err = c.showResults(results, &charts)
			redraw.Notice("The charts and report.html are in %s", cmp.Or(redraw.Out, redraw.Dir))
			return err
		},
	}
	charts.add(command)
	titleFlag(command, &redraw.Title)
	textFlag(command, &redraw.Out, "out", "DIR", "draw into this folder, and leave the saved one as it is")
	command.Flags().BoolVar(&flags.Force, "force", false, "replace other results in the folder of --out")
	c.jsonFlag(command)
	return command
}
