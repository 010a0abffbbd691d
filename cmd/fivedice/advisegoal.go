package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/report"
	"fivedice/configs"
	"fivedice/sim/setting"
	"fivedice/sim/yacht"
)

// This file reads what advise is to play for, and warns of what a question leaves to be guessed.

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
func (a *adviseCommand) readGoal(table *configs.Table) error {
	if a.question.Target != nil && len(a.opponents) > 0 {
		return refuse("--target and --opponent ask different questions; give one or the other")
	}
	if a.question.Estimate && table.Yacht != nil && !a.asksForChance() {
		return refuse("Yacht's means are always exact; leave out --estimate, or ask for a --target or --opponent")
	}
	for i, text := range a.opponents {
		opponent, err := table.ReadOpponent(text)
		if located, isLocated := errors.AsType[*configs.Error](err); isLocated {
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

// The keys of a position in Yacht. Express's have no defaults that could pass unnoticed: its score follows
// from its rows, and those must fit its fifth dice.
const (
	openKey      = "open"
	upperKey     = "upper"
	scoreKey     = "score"
	yachtMadeKey = "yacht_made"
)

// givenScore returns the points so far if the command line gives them, and otherwise nil.
func givenScore(table *configs.Table, flags map[string]string) *int {
	if _, isGiven := flags[scoreKey]; !isGiven {
		return nil
	}
	return new(table.Game.Position()[scoreKey].Number)
}

// warnOfGuesses warns of each number that a chance in Yacht depends on, and that the command line leaves to
// its default. flags has the player's own position, as it was typed.
func (a *adviseCommand) warnOfGuesses(table *configs.Table, flags map[string]string) {
	if table.Yacht == nil || !a.asksForChance() {
		return
	}
	given := map[string]setting.Value{}
	for key, value := range table.Game.Position() {
		if _, isGiven := flags[key]; isGiven {
			given[key] = value
		}
	}
	var warnings []string
	for _, guess := range guessesOf(table.Yacht, given) {
		warnings = append(warnings, fmt.Sprintf("there is no --%s, so your %s.", guess.key, guess.takenAs))
	}
	ownTurns := openBoxesOf(table.Yacht, given).Len()
	for i, opponent := range a.question.Opponents {
		if opponent.FinalScore != nil {
			continue
		}
		for _, guess := range guessesOf(table.Yacht, opponent.Position) {
			warnings = append(warnings, fmt.Sprintf("%s has no %s, so its %s.", a.opponentName(i), guess.key, guess.takenAs))
		}
		turns := openBoxesOf(table.Yacht, opponent.Position).Len()
		if turns != ownTurns && turns != ownTurns-1 {
			warnings = append(warnings, fmt.Sprintf("%s has %s left to your %d. In one game it would have as many as "+
				"you, or one fewer.", a.opponentName(i), report.Plural(turns, "turn"), ownTurns))
		}
	}
	for _, warning := range warnings {
		a.warn(warning)
	}
}

func (a *adviseCommand) warn(warning string) {
	fmt.Fprintln(a.notices, report.Wrap("warning: "+warning, "  "))
}

// guess is a key that a position leaves out, and what is then taken for it.
type guess struct{ key, takenAs string }

// guessesOf lists the keys that a position leaves out, though they matter and do not follow from the others.
func guessesOf(rules *yacht.Rules, given map[string]setting.Value) []guess {
	open := openBoxesOf(rules, given)
	filled := rules.Boxes() &^ open
	var guesses []guess
	_, hasUpper := given[upperKey]
	upperMatters := rules.Bonus > 0 && open&yacht.Upper != 0 && filled&yacht.Upper != 0
	if !hasUpper && upperMatters {
		guesses = append(guesses, guess{key: upperKey, takenAs: "upper total is taken to be 0"})
	}
	_, hasScore := given[scoreKey]
	scoreFollows := filled == 0 || hasUpper && filled&^yacht.Upper == 0
	if !hasScore && !scoreFollows {
		least := rules.LeastScore(given[upperKey].Number, given[yachtMadeKey].Flag)
		takenAs := fmt.Sprintf("score so far is taken to be %d, the least that it can be", least)
		guesses = append(guesses, guess{key: scoreKey, takenAs: takenAs})
	}
	return guesses
}

func openBoxesOf(rules *yacht.Rules, position map[string]setting.Value) yacht.Boxes {
	names, isGiven := position[openKey]
	var open yacht.Boxes
	for box := range rules.Boxes().All() {
		if !isGiven || slices.Contains(names.Words, box.String()) {
			open |= yacht.BoxesOf(box)
		}
	}
	return open
}
