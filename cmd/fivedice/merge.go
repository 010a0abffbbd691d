package main

import (
	"github.com/spf13/cobra"

	"fivedice/cmd/internal/job"
)

func newMerge(c *console) *cobra.Command {
	var f playFlags
	command := &cobra.Command{
		Use:     "merge DIR... --out DIR",
		Short:   "Join the shards of a run into the results of a single one",
		Example: "  fivedice merge results/mine-*-shard-* --out results/mine",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, dirs []string) error {
			if f.out == "" {
				return refuse("merge needs --out DIR, the folder for the joined results")
			}
			options := c.jobOptions(f.options, &f.charts)
			results, err := job.Merge(command.Context(), dirs, f.out, options)
			if err != nil {
				return err
			}
			defer options.Notice("Results are in %s", f.out)
			return c.showResults(results, &f.charts, false)
		},
	}
	textFlag(command, &f.out, "out", "DIR", "the folder for the joined results")
	command.Flags().BoolVar(&f.options.Force, "force", false, "replace the results that the folder holds")
	f.charts.addDetails(command)
	c.jsonFlag(command)
	return command
}
