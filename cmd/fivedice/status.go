package main

import (
	"context"
	"errors"

	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/strategies"
)

// Exit statuses.
const (
	done     = 0
	failed   = 1
	badInput = 2
	// interrupted is what shells give for SIGINT.
	interrupted = 130
)

// statusOf returns the exit status for a command's error.
func statusOf(err error) int {
	switch {
	case err == nil:
		return done
	case errors.Is(err, context.Canceled):
		return interrupted
	case isBadInput(err):
		return badInput
	default:
		return failed
	}
}

// isBadInput reports whether the user can mend an error by changing the command or the config.
func isBadInput(err error) bool {
	return hasType[*configfile.Error](err) ||
		hasType[*store.RefusedError](err) ||
		errors.Is(err, strategies.ErrProgramsNotAllowed)
}

// hasType reports whether err is, or wraps, an error of type E.
func hasType[E error](err error) bool {
	_, found := errors.AsType[E](err)
	return found
}

// refuse returns a new error that is the user's mistake.
func refuse(format string, args ...any) error { return store.Refuse(format, args...) }

// asInput marks an error as the user's mistake. It passes nil through.
func asInput(err error) error {
	if err == nil {
		return nil
	}
	return refuse("%w", err)
}
