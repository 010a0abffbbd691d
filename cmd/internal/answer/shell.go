package answer

import (
	"regexp"
	"slices"
	"strings"
)

// Command is the arguments of a command for the reader to copy.
type Command []string

// plainArgument matches an argument to which no shell gives a meaning of its own.
var plainArgument = regexp.MustCompile(`^[\w./:,+-][\w./:,+=-]*$`)

// String returns a line from which a POSIX shell reads the same arguments.
func (c Command) String() string {
	quoted := slices.Clone(c)
	for i, argument := range quoted {
		if !plainArgument.MatchString(argument) {
			quoted[i] = "'" + strings.ReplaceAll(argument, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// commandUnder starts a command of the program for a game under some rules.
func commandUnder(verb, game, preset string, houseRules map[string]string) Command {
	command := Command{"fivedice", verb, game, "--rules", preset}
	for _, setting := range houseRuleSettings(houseRules) {
		command = append(command, "--set", setting)
	}
	return command
}

// modelFlag returns the arguments that name a model's file, or none if the path is empty.
func modelFlag(path string) Command {
	if path == "" {
		return nil
	}
	return Command{"--model", path}
}

// adviseCommand returns the command that shows the advice for a position, under this run's rules.
// A tally stores the position as that command's flags.
func (r *Results) adviseCommand(position string) Command {
	advise := commandUnder("advise", r.Game, r.Rules, r.HouseRules)
	return slices.Concat(advise, modelFlag(r.ModelFile), strings.Fields(position))
}
