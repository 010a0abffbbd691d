package configfile

import "fmt"

// Error is a mistake in a config or a flag.
type Error struct {
	// Source names the file or the flag.
	Source string
	// Line counts from 1. It is 0 where no one line is at fault.
	Line int
	// Cause says what is wrong.
	Cause error
}

const noLine = 0

// Error returns the message as SOURCE:LINE: CAUSE, or without a line as SOURCE: CAUSE.
func (e *Error) Error() string {
	if e.Line == noLine {
		return fmt.Sprintf("%s: %v", e.Source, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %v", e.Source, e.Line, e.Cause)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

func errorAt(source string, line int, format string, args ...any) error {
	return &Error{Source: source, Line: line, Cause: fmt.Errorf(format, args...)}
}

// wrapError adds the node's file and line to an error. It returns nil for nil.
func (n *node) wrapError(err error) error {
	if err == nil {
		return nil
	}
	return &Error{Source: n.source, Line: n.line, Cause: err}
}

// errorf returns an error at the node's file and line.
func (n *node) errorf(format string, args ...any) error {
	return errorAt(n.source, n.line, format, args...)
}

// expected returns the error for a node that is not what its place needs.
func (n *node) expected(what string) error {
	return n.errorf("expected %s, but found %s", what, n.describe())
}

// describe says what a node holds, for an error message.
func (n *node) describe() string {
	switch n.kind {
	case scalarNode:
		return fmt.Sprintf("%.60q", n.text)
	case listNode:
		return "a list"
	case mappingNode:
		return "keys and values"
	default:
		return "nothing"
	}
}

// unknownKindError is for a setting whose kind of value this package cannot handle.
// That is a mistake in the game's tables, and never the user's.
func unknownKindError(name string) error {
	return fmt.Errorf("%s takes a kind of value that package configfile does not know", name)
}
