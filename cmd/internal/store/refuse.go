package store

import "fmt"

// RefusedError says that going on would lose results, or would trust a file that is wrong.
// The user has to choose the remedy.
type RefusedError struct {
	// Reason is the message for the user.
	Reason string
}

func (e *RefusedError) Error() string { return e.Reason }

// Refuse returns a RefusedError with a formatted reason.
func Refuse(format string, args ...any) error {
	return &RefusedError{Reason: fmt.Sprintf(format, args...)}
}
