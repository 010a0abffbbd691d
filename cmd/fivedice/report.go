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
			dir := args[0]
			options := c.jobOptions(job.Options{}, &charts)
			results, err := job.Redraw(command.Context(), dir, options)
			if err != nil {
				return err
			}
			err = c.showResults(results, &charts)
			options.Notice("The charts and report.html are in %s", dir)
			return err
		},
	}
	charts.add(command)
	c.jsonFlag(command)
	return command
}
