package report

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// plainArgument matches an argument to which no shell gives a meaning of its own.
	plainArgument = regexp.MustCompile(`^[\w./:,+-][\w./:,+=-]*$`)
	// quotedArgument matches one argument of a command line, with any quotes and escapes in it.
	quotedArgument = regexp.MustCompile(`(?s)(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|\S)+`)
)

// ShellCommand joins arguments into a line from which a POSIX shell reads the same arguments.
func ShellCommand(arguments ...string) string {
	quoted := slices.Clone(arguments)
	for i, argument := range quoted {
		if !plainArgument.MatchString(argument) {
			quoted[i] = "'" + strings.ReplaceAll(argument, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}

// splitAtFlags cuts a command line before each of its flags, but never inside quotes.
func splitAtFlags(command string) []string {
	var parts []string
	for _, argument := range quotedArgument.FindAllString(command, -1) {
		if len(parts) == 0 || strings.HasPrefix(argument, "--") {
			parts = append(parts, argument)
		} else {
			parts[len(parts)-1] += " " + argument
		}
	}
	return parts
}

// rulesFlags returns the arguments that give another command this run's rules.
func (r *Results) rulesFlags() []string {
	flags := []string{"--rules", r.Rules}
	for _, setting := range houseRuleSettings(r.HouseRules) {
		flags = append(flags, "--set", setting)
	}
	return flags
}

// adviseCommand returns the command that shows the advice for a position, under this run's rules.
// The position is given as that command's flags.
func (r *Results) adviseCommand(position string) string {
	advise := []string{"fivedice", "advise", r.Game}
	return ShellCommand(slices.Concat(advise, r.rulesFlags(), r.AdviseFlags, strings.Fields(position))...)
}
