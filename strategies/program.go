package strategies

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
)

// Program is an outside program that plays, over lines of JSON. docs/bots.md has the
// protocol. It is started only under [Options.AllowPrograms].
type Program struct {
	// Command is the program and its arguments. It must not be empty, and is never given to a shell.
	Command []string
	// Dir is its working directory; empty means the current one.
	Dir string
	// Timeout is how long it may take over one request. It must be above 0. A config that
	// gives none gets 10 seconds.
	Timeout time.Duration
	// Watch sends the program its opponents' sheets. It then needs opponents or a tournament.
	Watch bool
}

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
