package main

import (
	"cmp"
	"path/filepath"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/store"
	"fivedice/cmd/internal/tune"
)

func newTune(c *console) *cobra.Command {
	var flags playFlags
	command := &cobra.Command{
		Use:   "tune CONFIG",
		Short: "Search a strategy's parameters",
		Long: `Search the variables of the strategy that has "vary". Candidates race on shared
dice, and the plain player with them. The winner is measured again on fresh ones
and saved as tuned.yaml. The goal is wins if there are opponents, else the mean,
unless tune.maximize names another.`,
		Example: `  fivedice tune express-stop-seasoned
  fivedice tune express-stop-seasoned-2 --games 4M`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			config, err := c.loadConfig(args[0], flags.config)
			if err != nil {
				return err
			}
			options := c.jobOptions(flags.options, &flags.charts)
			folder := func() string {
				return cmp.Or(flags.outDir, filepath.Join(defaultResultsDir, tune.FolderName(config)))
			}
			tune.ChooseGoal(config, folder(), options)
			dir := folder() // Its default name depends on the goal.
			results, err := tune.Tune(command.Context(), config, dir, options)
			if err != nil {
				return err
			}
			err = c.showResults(results, &flags.charts)
			options.Notice("Results are in %s, and the winner is %s there", dir, store.TunedFile)
			return err
		},
	}
	flags.add(command, c)
	flags.charts.addDetails(command)
	return command
}
