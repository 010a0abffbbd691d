package strategies

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fivedice/internal/bot"
)

// Program is an outside program that plays, over lines of JSON. docs/bots.md has the
// protocol. It is started only under [Options.AllowPrograms].
//
//	Program{Command: []string{"python3", "bot.py"}, Dir: "bots", Timeout: 10 * time.Second, Watch: true}
type Program = bot.Program

// ErrProgramsNotAllowed is the error for a strategy that is an outside program, unless the options allow those.
var ErrProgramsNotAllowed = errors.New("outside programs are not allowed")

// CheckPrograms fails if the lineup has outside programs that the options do not allow. The error lists
// every command with its folder, since allowing one allows them all.
func (l *Lineup) CheckPrograms(options Options) error {
	var list []string
	for _, spec := range slices.Concat(l.Strategies, l.Opponents) {
		if spec.checkProgramAllowed(options) == nil {
			continue
		}
		line := fmt.Sprintf("  %q in %q\n", spec.Program.Command, cmp.Or(spec.Program.Dir, "."))
		if !slices.Contains(list, line) {
			list = append(list, line)
		}
	}
	if list == nil {
		return nil
	}
	return fmt.Errorf("the config would run\n%sand %w", strings.Join(list, ""), ErrProgramsNotAllowed)
}

func (s *Spec) checkProgramAllowed(options Options) error {
	if s.Program != nil && !s.isFinished() && !options.AllowPrograms {
		return fmt.Errorf("strategy %q would run %q, and %w", s.Name, s.Program.Command, ErrProgramsNotAllowed)
	}
	return nil
}
