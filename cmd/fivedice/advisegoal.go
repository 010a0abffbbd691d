package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/terminal"
	"fivedice/internal/configfile"
	"fivedice/internal/setting"
)

// This file reads what advise is to play for.

const quoteOpponents = "put each opponent in quotes, as in --opponent '{score: 250, over: true}'"

// addOpponent takes one --opponent. It is read later, when the game and its rules are known.
func (a *adviseCommand) addOpponent(text string) error {
	if strings.Count(text, "{") > strings.Count(text, "}") {
		return errors.New("a closing brace is missing; if the shell cut the value at a space, " + quoteOpponents)
	}
	a.opponents = append(a.opponents, text)
	return nil
}

// checkArgs allows only the game. A shell makes further arguments of an unquoted {a,b}.
func (a *adviseCommand) checkArgs(command *cobra.Command, args []string) error {
	if len(args) > 1 && len(a.opponents) > 0 {
		return fmt.Errorf("%q belongs to no flag; %s", args[len(args)-1], quoteOpponents)
	}
	return cobra.ExactArgs(1)(command, args)
}

// readGoal puts the opponents into the question.
func (a *adviseCommand) readGoal(table *configfile.Table) error {
	if a.question.Target != nil && len(a.opponents) > 0 {
		return refuse("--target and --opponent ask different questions; give one or the other")
	}
	if a.question.Estimate && table.Yacht != nil && !a.asksForChance() {
		return refuse("Yacht's means are always exact; leave out --estimate, or ask for a --target or --opponent")
	}
	for i, text := range a.opponents {
		opponent, err := table.ReadOpponent(text)
		if located, isLocated := errors.AsType[*configfile.Error](err); isLocated {
			located.Source = a.opponentName(i)
		}
		if err != nil {
			return err
		}
		a.question.Opponents = append(a.question.Opponents, opponent)
	}
	return nil
}

func (a *adviseCommand) asksForChance() bool { return a.question.Target != nil || len(a.opponents) > 0 }

func (a *adviseCommand) opponentName(index int) string {
	if len(a.opponents) == 1 {
		return "--opponent"
	}
	return fmt.Sprintf("--opponent %d of %d", index+1, len(a.opponents))
}

// The keys of a position in Yacht.
const (
	openKey      = "open"
	scoreKey     = "score"
	yachtMadeKey = "yacht_made"
)

// warnOfTurnsLeft points out an opponent in Yacht who cannot be in the same game as the player. Someone may
// ask about a head start, but more often a box has been left out.
func (a *adviseCommand) warnOfTurnsLeft(table *configfile.Table) {
	if table.Yacht == nil {
		return
	}
	turnsLeft := func(position map[string]setting.Value) int {
		return cmp.Or(len(position[openKey].Words), table.Yacht.Boxes().Len())
	}
	ownTurns := turnsLeft(table.Game.Position())
	for i, opponent := range a.question.Opponents {
		turns := turnsLeft(opponent.Position)
		if opponent.FinalScore == nil && turns != ownTurns && turns != ownTurns-1 {
			warning := fmt.Sprintf("warning: %s has %s left to your %d. In one game it would have as many as you, "+
				"or one fewer.", a.opponentName(i), answer.Plural(turns, "turn"), ownTurns)
			fmt.Fprintln(a.notices, terminal.Wrap(warning, "  "))
		}
	}
}
