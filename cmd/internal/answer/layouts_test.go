package answer_test

import (
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/terminal"
)

// The tests read answers as a terminal shows them. Package terminal imports answer, so only this
// outer package can hand it to them.
func init() {
	answer.TerminalText = func(a *answer.Answer, oneScreen bool) string {
		var t terminal.Terminal
		if oneScreen {
			t.OneScreen(a)
		} else {
			t.Answer(a)
		}
		for _, warning := range a.Warnings {
			t.Line(terminal.Warning(warning))
		}
		var text strings.Builder
		_, _ = t.WriteTo(&text)
		return text.String()
	}
}
