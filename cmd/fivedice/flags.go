package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/sim"
	"fivedice/strategies"
)

// parsed is a flag that takes a config's forms, such as 1M or 1,000,000.
type parsed struct {
	kind, text string
	set        func(string) error
}

func (p *parsed) String() string { return p.text }

func (p *parsed) Type() string { return p.kind }

func (p *parsed) Set(text string) error {
	p.text = text
	err := p.set(text)
	// The flag library names the flag and its value itself.
	if located, ok := errors.AsType[*configs.Error](err); ok {
		return located.Cause
	}
	return err
}

// integerFlag adds a flag whose default is what *to holds.
func integerFlag[T int | int64](command *cobra.Command, to *T, name string, low, high int64, usage string) {
	flag := &parsed{kind: "N", set: func(text string) error {
		n, err := configs.Integer(name, text, low, high)
		*to = T(n)
		return err
	}}
	if *to != 0 {
		flag.text = fmt.Sprint(*to)
	}
	command.Flags().Var(flag, name, usage)
}

// optionalFlag adds a flag that leaves *to nil unless it is given.
func optionalFlag(command *cobra.Command, to **int, name, usage string) {
	const limit = 1_000_000_000
	command.Flags().Var(&parsed{kind: "N", set: func(text string) error {
		n, err := configs.Integer(name, text, -limit, limit)
		*to = new(int(n))
		return err
	}}, name, usage)
}

func seedFlag(command *cobra.Command, to *uint64) {
	*to = 1
	command.Flags().Var(&parsed{kind: "N", text: "1", set: func(text string) (err error) {
		*to, err = configs.Seed("seed", text)
		return err
	}}, "seed", "the seed of the dice")
}

// textFlag adds a flag that may not be empty, as it would be from an unset shell variable.
func textFlag(command *cobra.Command, to *string, name, kind, usage string) {
	command.Flags().Var(&parsed{kind: kind, set: func(text string) error {
		if *to = text; text == "" {
			return errors.New("it needs a value")
		}
		return nil
	}}, name, usage)
}

func (c *console) jsonFlag(command *cobra.Command) {
	command.Flags().BoolVar(&c.json, "json", false, "print JSON")
}

func ruleFlags(command *cobra.Command, to *configs.Flags) {
	textFlag(command, &to.Rules, "rules", "PRESET", "the rule set")
	command.Flags().StringArrayVar(&to.Set, "set", nil, "a house rule, as `KEY=VALUE` (repeatable)")
	var presets []string
	for _, catalogue := range strategies.Catalogues() {
		presets = append(presets, catalogue.Presets...)
	}
	_ = command.RegisterFlagCompletionFunc("rules", cobra.FixedCompletions(presets, cobra.ShellCompDirectiveNoFileComp)) // The flag was just added.
}

// chartFlags shapes what is shown of a run.
type chartFlags struct {
	report.Options
	details bool
}

func (f *chartFlags) addDetails(command *cobra.Command) {
	command.Flags().BoolVar(&f.details, "details", false, "print every row and breakdown")
}

func (f *chartFlags) add(command *cobra.Command) {
	f.addDetails(command)
	integerFlag(command, &f.Bin, "bin", 1, 1_000_000, "the width of the histogram's bins")
	command.Flags().StringArrayVar(&f.Only, "only", nil, "draw only the strategy `NAME` (repeatable)")
	command.Flags().Var(&parsed{kind: "LOW..HIGH", set: func(text string) (err error) {
		f.Range = new([2]int)
		f.Range[0], f.Range[1], err = configs.Range("range", text)
		return err
	}}, "range", "the scores to draw")
}

// playFlags are those that run and tune share.
type playFlags struct {
	config  configs.Flags
	options job.Options
	charts  chartFlags
	out     string
}

func (f *playFlags) add(command *cobra.Command, c *console) {
	textFlag(command, &f.config.Games, "games", "N", "games for each strategy, such as 10M")
	textFlag(command, &f.config.Seed, "seed", "N", "the seed of the dice")
	ruleFlags(command, &f.config)
	integerFlag(command, &f.options.Workers, "workers", 1, sim.MaxWorkers, "parallel workers (default one for each core)")
	textFlag(command, &f.out, "out", "DIR", "the results folder (default results/NAME-HASH)")
	command.Flags().BoolVar(&f.options.Force, "force", false, "replace the results that the folder holds")
	command.Flags().BoolVar(&f.options.Resume, "resume", false, "go on from saved games even though a bot plays")
	allowExecFlag(command, &f.options.Players)
	c.jsonFlag(command)
	command.ValidArgsFunction = completeBuiltIns(cobra.ShellCompDirectiveDefault)
}

func allowExecFlag(command *cobra.Command, to *strategies.Options) {
	command.Flags().BoolVar(&to.AllowPrograms, "allow-exec", false, "let the config start the programs that it names")
}

func completeBuiltIns(directive cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
		for _, b := range configs.BuiltIns() {
			names = append(names, cobra.CompletionWithDesc(b.Name, b.Help))
		}
		return names, directive
	}
}

// jobOptions completes the options that flags have begun.
func (c *console) jobOptions(options job.Options, charts *chartFlags) *job.Options {
	options.Notices, options.Progress, options.Players.Log = c.notices, c.notices, c.notices
	options.Charts, options.SaveEvery = charts.Options, 2*time.Second
	if every, err := time.ParseDuration(os.Getenv("FIVEDICE_SAVE_EVERY")); err == nil {
		options.SaveEvery = every
	} else if os.Getenv("FIVEDICE_SAVE_EVERY") != "" {
		options.Notice("warning: FIVEDICE_SAVE_EVERY is not a time such as 30s, so it stays %v", options.SaveEvery)
	}
	return &options
}

func (c *console) loadConfig(source string, flags configs.Flags) (*configs.Config, error) {
	if source == "-" {
		return configs.Read("stdin", c.in, flags)
	}
	return configs.Load(source, flags)
}

// saveCharts writes charts to a folder, if one was asked for.
func (c *console) saveCharts(ctx context.Context, dir string, charts func() []*chart.Chart) error {
	if dir == "" {
		return nil
	}
	folder, err := store.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	files, _, err := chart.Files(ctx, charts()) // These charts hold no user's text to warn of.
	if err != nil {
		return err
	}
	if err := folder.Write(files); err != nil {
		return err
	}
	fmt.Fprintf(c.notices, "Charts are in %s\n", dir)
	return nil
}
