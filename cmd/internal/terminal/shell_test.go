package terminal

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestAShellReadsAPrintedCommandsArgumentsAsTheyWere(t *testing.T) {
	t.Parallel()
	shell, err := exec.LookPath("sh")
	if err != nil {
		t.Skip("there is no shell to ask")
	}
	argument := rapid.StringMatching(`(--|my folder| --a|[ '"\\$*~#=!{},一]){0,9}`)
	rapid.Check(t, func(rt *rapid.T) {
		arguments := rapid.SliceOfN(argument, 1, 12).Draw(rt, "arguments")
		command := slices.Concat([]string{"printf", `%s\n`}, arguments)
		script := printed(func(terminal *Terminal) { terminal.command(command) })
		got, err := exec.CommandContext(t.Context(), shell, "-c", script).Output()
		if err != nil || string(got) != strings.Join(arguments, "\n")+"\n" {
			rt.Errorf("%s gave %q, %v", script, got, err)
		}
	})
}
