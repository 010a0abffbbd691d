package expression

import "strings"

// hints say how to mend the commonest slips, each of which is known by a part of the library's message.
var hints = []struct{ messagePart, hint string }{
	{messagePart: `unexpected token Operator("=")`, hint: "write == to compare"},
	{messagePart: "predicate should return boolean", hint: "give a condition on #, as in count(dice, # == 6)"},
	{messagePart: "== (mismatched types []", hint: "to look for a value in a list, write it as 6 in dice"},
	{messagePart: "(mismatched types string and int)", hint: "a box goes by its name, as in box == 'fives'"},
	{messagePart: "as type []interface {} in array", hint: "write a range without brackets, as in x in 5..9"},
	{messagePart: "cannot redeclare", hint: "give the let another name"},
	{messagePart: "unrecognized character", hint: "type the signs and quotes of an expression in plain ASCII"},
}

// withHint adds to one of the library's messages the way to mend its cause, if that is known.
func withHint(message string) string {
	for _, h := range hints {
		if strings.Contains(message, h.messagePart) {
			return message + "; " + h.hint
		}
	}
	return message
}
