package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/store"
	"fivedice/cmd/internal/tune"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
)

func newDiscover(c *console) *cobra.Command {
	const defaultHabits = 5
	var flags playFlags
	habits := defaultHabits
	command := &cobra.Command{
		Use:   "discover express|yacht|CONFIG",
		Short: "Search for the best short lists of habits",
		Long: `Search ordered lists of habits, their values and their conditions, for the best list
of each length. The longest that clearly gains is saved as card.html, one page to print.
The habits are laid over greedy, or over a config's first strategy. A config's
opponents and tune.maximize apply too. For Yacht without odds, use yacht-card.

Lists race on shared dice. The best are measured on --games fresh games, and saved
as discovered.yaml. More games also make the search longer and more precise.`,
		Example: `  fivedice discover express --habits 7
  fivedice discover yacht-card --habits 8 --rules yahtzee
  fivedice discover mine.yaml --habits 3`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			config, err := c.loadGameOrConfig(args[0], flags.config)
			if err != nil {
				return err
			}
			options := c.jobOptions(flags.options, &flags.charts)
			folder := func() string {
				return cmp.Or(flags.outDir, filepath.Join(defaultResultsDir, tune.DiscoveryFolderName(config, habits)))
			}
			tune.ChooseGoal(config, folder(), options)
			dir := folder() // Its default name depends on the goal.
			results, err := tune.Discover(command.Context(), config, habits, dir, options)
			if err != nil {
				return err
			}
			err = c.showResults(results, &flags.charts)
			options.Notice("Results are in %s, with the lists in %s", dir, store.DiscoveredFile)
			if results.HasCard() {
				options.Notice("To print the card, open %s", filepath.Join(dir, store.CardFile))
			}
			return err
		},
	}
	flags.add(command, c)
	flags.charts.addDetails(command)
	integerFlag(command, &habits, "habits", 1, tune.MaxHabits, "the length of the longest list")
	completeConfigs := command.ValidArgsFunction
	command.ValidArgsFunction = func(
		command *cobra.Command, args []string, typed string,
	) ([]cobra.Completion, cobra.ShellCompDirective) {
		names, directive := completeConfigs(command, args, typed)
		for _, catalogue := range games.Catalogues() {
			names = append(names, cobra.CompletionWithDesc(catalogue.Name, catalogue.Title))
		}
		return names, directive
	}
	return command
}

// loadGameOrConfig is loadConfig, but takes a game's name for a config in which greedy plays that game.
// As with a built-in experiment, a file of the same name comes first.
func (c *console) loadGameOrConfig(source string, flags configfile.Flags) (*configfile.Config, error) {
	info, err := os.Stat(source)
	isFile := err == nil && !info.IsDir()
	isSource := func(name string) bool { return strings.EqualFold(name, source) }
	for _, catalogue := range games.Catalogues() {
		isGame := isSource(catalogue.Name) || slices.ContainsFunc(catalogue.Aliases, isSource)
		if isGame && !isFile {
			text := fmt.Sprintf("{game: %s, strategies: [greedy]}", catalogue.Name)
			return configfile.Read(catalogue.Name+"-habits", strings.NewReader(text), flags)
		}
	}
	return c.loadConfig(source, flags)
}
