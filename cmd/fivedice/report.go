package main

import (
	"github.com/spf13/cobra"

	"fivedice/cmd/internal/job"
)

func newReport(c *console) *cobra.Command {
	var charts chartFlags
	command := &cobra.Command{
		Use:     "report DIR",
		Short:   "Draw the charts and the page again from saved results",
		Example: "  fivedice report results/mine --only optimal --bin 1 --range 50..330",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			options := c.jobOptions(job.Options{}, &charts)
			results, err := job.Redraw(command.Context(), args[0], options)
			if err != nil {
				return err
			}
			defer options.Notice("The charts and report.html are in %s", args[0])
			return c.showResults(results, &charts, false)
		},
	}
	charts.add(command)
	c.jsonFlag(command)
	return command
}
