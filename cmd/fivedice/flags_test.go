package main

import (
	"context"
	"io"
	"strings"
	"testing"
)

func TestNoFlagIsDroppedOrIgnored(t *testing.T) {
	t.Parallel()
	for command, want := range map[string]string{
		"replay dir --strategy a --strategy b":         `it is given twice, first as "a"`,
		"run --games 1 --games 2":                      "given twice",
		"odds sum --dice 2 --dice 3":                   "given twice",
		"advise yacht --open ones --open twos":         "given twice",
		"advise yacht --yacht-made --yacht-made=false": "given twice",
		"odds sum --seed 2":                            "--seed needs --simulate",
		"list --schema --variables":                    "choose one of",
		"advise yacht --estimate":                      "leave out --estimate",
	} {
		checkOutcome(t, badInput, want, strings.Fields(command)...)
	}
	fivedice(t, strings.Fields("odds sum --dice 2 --dice 2")...)
	stdout := fivedice(t, strings.Fields("advise yacht --open choice --set rolls=2 --set bonus=0")...)
	if !strings.Contains(stdout, "rolls") || !strings.Contains(stdout, "bonus") {
		t.Errorf("a house rule is missing from\n%s", stdout)
	}
}

func TestAnInterruptEndsTheWaitForInput(t *testing.T) {
	t.Parallel()
	for _, command := range []string{"review", "run", "tune", "discover"} {
		ctx, interrupt := context.WithCancel(t.Context())
		stdin, keyboard := io.Pipe()
		go func() {
			_, _ = io.WriteString(keyboard, "game: ") // This returns once the command is reading.
			interrupt()
		}()
		if status := execute(ctx, []string{command, "-"}, stdin, io.Discard, io.Discard); status != interrupted {
			t.Errorf("%s ends with status %d", command, status)
		}
		_ = keyboard.Close() // Closing a pipe cannot fail.
	}
}

func TestATimeWithoutItsUnitIsRefused(t *testing.T) {
	t.Setenv("FIVEDICE_SAVE_EVERY", "30")
	checkOutcome(t, badInput, "such as 30s", "run", "--games", "1", "--out", t.TempDir())
}
