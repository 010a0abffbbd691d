package main

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/store"
	"fivedice/cmd/internal/tune"
	"fivedice/internal/configfile"
)

func newExplain(c *console) *cobra.Command {
	var (
		flags          playFlags
		strategy, over string
	)
	command := &cobra.Command{
		Use:   "explain DIR|CONFIG --strategy NAME",
		Short: "Say why a habit gains or loses, and when it does best",
		Long: `Say why a strategy scores more or less than its base. Games are grouped by the
first move at which the two part, and typical positions are drawn.

Then simple conditions for the added habits race on shared dice. The best is the
exception, if it clearly helps on --games fresh games.`,
		Example: `  fivedice explain mine.yaml --strategy "stop at 600"
  fivedice explain results/mine --strategy careful --over seasoned --games 200k`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			config, err := c.loadFolderOrConfig(args[0], flags.config)
			if err != nil {
				return err
			}
			pair, err := tune.PairToExplain(config, strategy, over)
			if err != nil {
				return err
			}
			options := c.jobOptions(flags.options, &flags.charts)
			dir := cmp.Or(flags.outDir, filepath.Join(defaultResultsDir, tune.ExplanationFolderName(pair)))
			results, err := tune.Explain(command.Context(), pair, dir, options)
			if err != nil {
				return err
			}
			err = c.showResults(results, &flags.charts)
			options.Notice("Results are in %s", dir)
			return err
		},
	}
	textFlag(command, &strategy, "strategy", "NAME", "the strategy to explain")
	textFlag(command, &over, "over", "NAME", "the one to compare it with (default the one that it adds habits to)")
	flags.add(command, c)
	flags.charts.addDetails(command)
	return command
}

// loadFolderOrConfig is loadConfig, but takes a results folder for the config of its run.
func (c *console) loadFolderOrConfig(source string, flags configfile.Flags) (*configfile.Config, error) {
	if info, err := os.Stat(source); err != nil || !info.IsDir() {
		return c.loadConfig(source, flags)
	}
	run, err := store.ReadRun(source)
	if err != nil {
		return nil, err
	}
	_, foundFile := run.Search()
	config, err := c.loadConfig(filepath.Join(source, cmp.Or(foundFile, store.ConfigFile)), flags)
	if err != nil {
		return nil, err
	}
	// A run that stopped once it was precise enough may have played far fewer games than its config allows.
	if flags.Games == "" && run.Finished && run.Shard.IsWhole() {
		config.Games = run.Played()
	}
	return config, nil
}
