package main

import (
	"github.com/spf13/cobra"

	"fivedice/cmd/internal/job"
)

func newMerge(c *console) *cobra.Command {
	var (
		outDir string
		flags  job.Options
		charts chartFlags
	)
	command := &cobra.Command{
		Use:     "merge DIR... --out DIR",
		Short:   "Join the shards of a run into the results of a single one",
		Example: "  fivedice merge results/mine-*-shard-* --out results/mine",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, dirs []string) error {
			if outDir == "" {
				return refuse("merge needs --out DIR, the folder for the joined results")
			}
			options := c.jobOptions(flags, &charts)
			results, err := job.Merge(command.Context(), dirs, outDir, options)
			if err != nil {
				return err
			}
			err = c.showResults(results, &charts)
			options.Notice("Results are in %s", outDir)
			return err
		},
	}
	textFlag(command, &outDir, "out", "DIR", "the folder for the joined results")
	forceFlag(command, &flags)
	charts.addDetails(command)
	c.jsonFlag(command)
	return command
}
