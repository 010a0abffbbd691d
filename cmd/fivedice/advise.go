package main

import (
	"strings"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/report"
	"fivedice/configs"
	"fivedice/strategies"
)

// positionFlags are named after the keys of a config's start.
var positionFlags = []struct{ game, name, kind, usage string }{
	{"yacht", "open", "BOXES", "the open boxes (default all)"},
	{"yacht", "upper", "N", "the total of the upper boxes"},
	{"yacht", "score", "N", "the points so far"},
	{"yacht", "yacht-made", "", "the yacht box holds its points"},
	{"express", "rows", "MARKS", "the marks in rows 2 to 12"},
	{"express", "fifth", "FACE:MARKS", "the fifth dice, as in 1:7,2:5"},
}

type adviseCommand struct {
	*console
	rules    configs.Flags
	question strategies.Question
	model    string
}

func newAdvise(c *console) *cobra.Command {
	a := &adviseCommand{console: c}
	command := &cobra.Command{
		Use:   "advise yacht|express",
		Short: "Value a position, and every move in it",
		Long: `Value a position and, given the dice, every legal move, best first. Yacht is
always exact. Express is exact in the last 5 marks, and the expert's estimate before.`,
		Example: `  fivedice advise yacht --open fives,sixes --upper 50 --dice 12556 --rerolls 1
  fivedice advise express --rows 0,0,3,6,8,9,7,5,0,0,0 --fifth 1:7,2:5,6:7 --dice 12446`,
		Args: cobra.ExactArgs(1), ValidArgs: []string{"yacht", "express"},
		RunE: a.run,
	}
	for _, flag := range positionFlags {
		if flag.kind == "" {
			command.Flags().Bool(flag.name, false, flag.game+": "+flag.usage)
		} else {
			textFlag(command, new(string), flag.name, flag.kind, flag.game+": "+flag.usage)
		}
	}
	command.Flags().Var(&parsed{kind: "FACES", set: func(text string) error {
		hand, err := configs.Dice("dice", text)
		a.question.Hand = &hand
		return err
	}}, "dice", "the dice on the table, as 1,2,5,5,6 or 12556")
	optionalFlag(command, &a.question.Rerolls, "rerolls", "yacht: the rerolls left (default all)")
	textFlag(command, &a.model, "model", "FILE", "express: a model for estimates under house rules")
	ruleFlags(command, &a.rules)
	c.jsonFlag(command)
	return command
}

func (a *adviseCommand) run(command *cobra.Command, args []string) error {
	empty, err := configs.NewTable(args[0], a.rules, nil)
	if err != nil {
		return err
	}
	game, position := empty.Game.Catalogue().Game, map[string]string{}
	for _, f := range positionFlags {
		if flag := command.Flag(f.name); flag.Changed && f.game != game {
			return refuse("--%s describes a position in %s, not %s", f.name, f.game, game)
		} else if flag.Changed {
			position[strings.ReplaceAll(f.name, "-", "_")] = flag.Value.String()
		}
	}
	if a.model != "" {
		if game != "express" {
			return refuse("--model is for express; advice on yacht is always exact")
		}
		if a.question.Model, err = configs.ReadModel(a.model); err != nil {
			return asInput(err)
		}
	}
	table, err := configs.NewTable(game, a.rules, position)
	if err != nil {
		return err
	}
	advice, err := table.Game.Advise(command.Context(), a.question)
	if err != nil {
		return asInput(err)
	}
	return show(a.console, advice, func(t *report.Terminal) { report.PrintAdvice(t, advice) })
}
