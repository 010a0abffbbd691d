package main

import (
	"cmp"
	"errors"
	"time"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/job"
	"fivedice/configs"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/limits"
	"fivedice/strategies"
)

// jsonFlag adds --json.
func (c *console) jsonFlag(command *cobra.Command) {
	command.Flags().BoolVar(&c.json, "json", false, "print JSON")
}

// ruleFlags adds --rules and --set.
func ruleFlags(command *cobra.Command, to *configfile.Flags) {
	textFlag(command, &to.Rules, "rules", "PRESET", "the rule set")
	command.Flags().StringArrayVar(&to.Set, "set", nil, "a house rule, as `KEY=VALUE` (repeatable)")
	var presets []string
	for _, catalogue := range games.Catalogues() {
		presets = append(presets, catalogue.Presets...)
	}
	complete := cobra.FixedCompletions(presets, cobra.ShellCompDirectiveNoFileComp)
	_ = command.RegisterFlagCompletionFunc("rules", complete) // It fails only for an unknown flag.
}

// titleFlag adds --title. It takes what a config's title does.
func titleFlag(command *cobra.Command, to *string) {
	set := func(text string) error {
		if text == "" {
			return errors.New("it needs a value")
		}
		title, err := configfile.Title("title", text)
		*to = title
		return err
	}
	command.Flags().Var(&parsed{kind: "TEXT", set: set}, "title", "the heading of the page and the charts")
}

// allowExecFlag adds --allow-exec.
func allowExecFlag(command *cobra.Command, to *strategies.Options) {
	command.Flags().BoolVar(&to.AllowPrograms, "allow-exec", false,
		"let the config start the programs that it names")
}

// forceFlag adds --force, for a results folder.
func forceFlag(command *cobra.Command, to *job.Options) {
	command.Flags().BoolVar(&to.Force, "force", false, "replace the results that the folder holds")
}

// chartFlags says what is shown of a run.
type chartFlags struct {
	answer.Options
	details bool
}

// addDetails adds --details.
func (f *chartFlags) addDetails(command *cobra.Command) {
	command.Flags().BoolVar(&f.details, "details", false, "print every row and breakdown")
}

// add adds --details, --bin, --only and --range.
func (f *chartFlags) add(command *cobra.Command) {
	const widestBin = 1_000_000
	f.addDetails(command)
	integerFlag(command, &f.Bin, "bin", 1, widestBin, "the width of the histogram's bins")
	command.Flags().StringArrayVar(&f.Only, "only", nil, "draw only the strategy `NAME` (repeatable)")
	setRange := func(text string) error {
		low, high, err := configfile.Range("range", text)
		f.Range = &[2]int{low, high}
		return err
	}
	command.Flags().Var(&parsed{kind: "LOW..HIGH", set: setRange}, "range", "the scores to draw")
}

// playFlags holds the flags that run and tune share.
type playFlags struct {
	config  configfile.Flags
	options job.Options
	charts  chartFlags
	// outDir is the --out flag.
	outDir string
}

// add adds all of them but those of the charts, of which each command has its own choice.
func (f *playFlags) add(command *cobra.Command, c *console) {
	textFlag(command, &f.config.Games, "games", "N", "games for each strategy, such as 10M")
	textFlag(command, &f.config.Seed, "seed", "N", "the seed of the dice")
	ruleFlags(command, &f.config)
	titleFlag(command, &f.config.Title)
	integerFlag(command, &f.options.Workers, "workers", 1, limits.MaxWorkers,
		"parallel workers (default one for each core)")
	textFlag(command, &f.outDir, "out", "DIR", "the results folder (default results/NAME-HASH)")
	forceFlag(command, &f.options)
	command.Flags().BoolVar(&f.options.Resume, "resume", false, "go on from saved games even though a bot plays")
	allowExecFlag(command, &f.options.PlayerOptions)
	c.jsonFlag(command)
	command.ValidArgsFunction = completeBuiltIns(cobra.ShellCompDirectiveDefault)
}

// completeBuiltIns lets a shell complete the names of the built-in experiments.
func completeBuiltIns(directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var names []cobra.Completion
		for _, builtIn := range configfile.BuiltIns(configs.BuiltIns) {
			names = append(names, cobra.CompletionWithDesc(builtIn.Name, builtIn.Help))
		}
		return names, directive
	}
}

// defaultResultsDir holds the results folders that --out does not place elsewhere.
const defaultResultsDir = "results"

// defaultSaveEvery is the time between checkpoints, unless FIVEDICE_SAVE_EVERY sets another.
const defaultSaveEvery = "2s"

// readSaveEvery sets the time between checkpoints.
func (c *console) readSaveEvery(text string) (err error) {
	c.saveEvery, err = time.ParseDuration(cmp.Or(text, defaultSaveEvery))
	if err != nil {
		return refuse("FIVEDICE_SAVE_EVERY must be a time with its unit, such as 30s, not %q", text)
	}
	return nil
}

// jobOptions adds the console, the charts and the environment to the options that flags have set.
func (c *console) jobOptions(options job.Options, charts *chartFlags) *job.Options {
	options.Notices = c.notices
	options.Progress = c.notices
	options.PlayerOptions.Log = c.notices
	options.Charts = charts.Options
	options.SaveEvery = c.saveEvery
	return &options
}
