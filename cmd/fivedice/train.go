package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/strategies"
)

type trainCommand struct {
	*console
	rules    configs.Flags
	training strategies.Training
	file     string
	force    bool
}

func newTrain(c *console) *cobra.Command {
	t := &trainCommand{console: c, training: strategies.Training{Rounds: 500}}
	command := &cobra.Command{
		Use:   "train express --out FILE",
		Short: "Make a model for the expert: for house rules, or for reaching a score",
		Long: `Train a model for Express's expert. A strategy names it with "model: FILE".
The default takes about a minute; the built-in models had --rounds 5000.`,
		Example: `  fivedice train express --set track=6 --out track6.model
  fivedice train express --target 600 --out reach600.model`,
		Args: cobra.ExactArgs(1), ValidArgs: []string{"express"},
		RunE: t.run,
	}
	textFlag(command, &t.file, "out", "FILE", "where to write the model")
	command.Flags().BoolVar(&t.force, "force", false, "replace that file if it exists")
	integerFlag(command, &t.training.Rounds, "rounds", 1, 1_000_000, "the length of the training")
	optionalFlag(command, &t.training.Target, "target", "play for the chance of at least this score")
	seedFlag(command, &t.training.Seed)
	ruleFlags(command, &t.rules)
	c.jsonFlag(command)
	return command
}

func (t *trainCommand) run(command *cobra.Command, args []string) error {
	table, err := configs.NewTable(args[0], t.rules, nil)
	if err != nil {
		return err
	}
	switch _, missing := os.Stat(t.file); {
	case table.Express == nil:
		return refuse("yacht needs no training: its optimal player is solved exactly at start-up")
	case t.file == "":
		return refuse("train needs --out FILE, where to write the model")
	case missing == nil && !t.force:
		return refuse("%s exists; choose another name, or replace it with --force", t.file)
	}
	if err := t.training.Check(); err != nil {
		return asInput(err)
	}
	if err := store.Probe(filepath.Dir(t.file)); err != nil {
		return fmt.Errorf("cannot write %s: %w", t.file, err)
	}
	t.training.OnRound = t.onRound
	t.notices.Start("rounds", 0, int64(t.training.Rounds))
	model, err := strategies.TrainExpress(command.Context(), *table.Express, t.training)
	t.notices.Stop()
	if err == nil {
		err = store.WriteFile(t.file, model)
	}
	if err != nil {
		return err
	}
	made := struct {
		File       string            `json:"file"`
		Rules      string            `json:"rules"`
		HouseRules map[string]string `json:"house_rules,omitempty"`
		Target     *int              `json:"target,omitempty"`
	}{t.file, table.Express.Name(), table.Express.HouseRules(), t.training.Target}
	return show(t.console, made, func(out *report.Terminal) {
		out.Say("Trained for %s. To play with it:", report.Heading("express", made.Rules, made.HouseRules))
		out.Line(fmt.Sprintf("  - {play: expert, model: %q}", t.file))
	})
}

// onRound moves the bar or, where there is none, reports each tenth of the way.
func (t *trainCommand) onRound(done int) {
	t.notices.Set(int64(done))
	if rounds := t.training.Rounds; !t.notices.live && done*10/rounds > (done-1)*10/rounds {
		fmt.Fprintf(t.notices, "trained %d of %d rounds\n", done, rounds)
	}
}
