package configfile

import (
	"regexp"
	"slices"
)

// A comma may separate two numbers, group thousands or stand for a decimal point. This file finds
// the places where more than one of those could be meant.

// separator is what stands between an item of a list and the one before it.
type separator int

const (
	otherSeparator separator = iota // such as a line break or a quote
	bareComma
	commaAndSpace
)

var (
	// oneComma matches the likes of 2,600, which is 2.6 to many readers.
	oneComma = regexp.MustCompile(`^[+-]?[1-9]\d{0,2},\d{3}(\D*)$`)
	// spacedNumbers matches the likes of 400 600, but not 1 000.
	spacedNumbers = regexp.MustCompile(`^[+-]?\d{1,3}( [1-9]\d\d)+$`)
	// The two sides of a comma within a number, in general and as in 1,200.
	beforeComma, afterComma         = regexp.MustCompile(`\d$`), regexp.MustCompile(`^\d`)
	beforeThousands, afterThousands = regexp.MustCompile(`(^|[^\d.])[1-9]$`), regexp.MustCompile(`^\d{3}(\D|$)`)
)

func (n *node) ambiguousCommaError() error {
	return n.errorf("%s is ambiguous; write a fraction with a point, and thousands without a comma", n.describe())
}

// checkCommas refuses a list of any length in which a comma may lie within a number. That is so
// of 1,200, and of any bare comma between digits if another has a space after it.
func checkCommas(items []*node) error {
	hasSpaces := slices.ContainsFunc(items, func(item *node) bool { return item.separator == commaAndSpace })
	for i, item := range items {
		if i == 0 || item.separator != bareComma {
			continue
		}
		before, after := normalize(items[i-1].text), normalize(item.text)
		isAmongDigits := beforeComma.MatchString(before) && afterComma.MatchString(after)
		looksLikeThousands := beforeThousands.MatchString(before) && afterThousands.MatchString(after)
		if looksLikeThousands || (hasSpaces && isAmongDigits) {
			return item.errorf("%.20s,%.20s is ambiguous; write one number without a comma, "+
				"or two with a space after the comma", before, after)
		}
	}
	return nil
}

// checkSeparators refuses whatever may be read in two ways among the values of a variable. Their
// place in the strategy cannot do so, since it gets each number in one spelling. If all
// are known to be whole, 1,200 is clear and 1.000 is not.
func (n *node) checkSeparators(areWhole bool) error {
	text := normalize(n.text)
	switch {
	case spacedNumbers.MatchString(text):
		return n.errorf("%s is ambiguous; write one number without a space, or several with commas", n.describe())
	case areWhole && dottedThousands.MatchString(text):
		return n.ambiguousDotError()
	case !areWhole && isNumber(text) && oneComma.MatchString(text):
		return n.ambiguousCommaError()
	case n.kind == listNode:
		if err := checkCommas(n.items); err != nil {
			return err
		}
	}
	for _, item := range n.items {
		if err := item.checkSeparators(areWhole); err != nil {
			return err
		}
	}
	return nil
}

// cutNumberError returns the error for a key or a name that is the end of a number, as 200 is in
// {to: 1,200}. For any other node it returns nil.
func (n *node) cutNumberError() error {
	if n.separator != bareComma || !afterComma.MatchString(n.text) {
		return nil
	}
	return n.errorf("the comma before %.20s ends a value here; write a fraction with a point, "+
		"thousands without a comma, and a list in brackets", n.text)
}
