package store

import "fmt"

// RefusedError is an error that the user can mend: a mistake in a command, or a step that would lose
// results or trust a file that is wrong.
type RefusedError struct{ error }

func (e *RefusedError) Unwrap() error { return e.error }

// Refuse returns a RefusedError with a reason that is formatted as by fmt.Errorf.
func Refuse(format string, args ...any) error { return &RefusedError{fmt.Errorf(format, args...)} }
