package configfile

import (
	"regexp"
	"strconv"
	"strings"
)

// maxListLength is the most values in a list, once its ranges are written out.
const maxListLength = 10_000

var (
	// rangePattern matches 5-9, 5..9, 5~9 and 5 to 9. Either end may be negative.
	rangePattern = regexp.MustCompile(`^(-?[^-~]+?) ?(?:\.\.|-|~|〜| to ) ?(-?[^-~]+)$`)
	// spacedRangeSign matches the sign in the middle of a range, with the spaces around it.
	spacedRangeSign = regexp.MustCompile(` *(\.\.|~|〜) *| +(-|to) +`)
	listPunctuation = strings.NewReplacer(",", " ", "、", " ", "[", " ", "]", " ")
)

// elements reads the node as a list. A scalar is split at its commas, a mapping is a list of
// one, and an empty node a list of none.
func (n *node) elements() []*node {
	switch n.kind {
	case scalarNode:
		isComma := func(r rune) bool { return strings.ContainsRune(",，、", r) }
		var parts []*node
		for _, part := range strings.FieldsFunc(n.text, isComma) {
			element := n.withText(strings.TrimSpace(part))
			switch {
			case strings.HasPrefix(part, " "):
				element.separator = commaAndSpace
			case len(parts) > 0:
				element.separator = bareComma
			}
			parts = append(parts, element)
		}
		return parts
	case mappingNode:
		return []*node{n}
	default:
		return n.items
	}
}

// mapped returns what a function makes of each value. It is nil for none.
func mapped[From, To any](values []From, convert func(From) To) []To {
	var results []To
	for _, value := range values {
		results = append(results, convert(value))
	}
	return results
}

// readEach reads every item in the same way, and stops at the first error.
func readEach[T any](items []*node, read func(*node) (T, error)) ([]T, error) {
	var values []T
	for _, item := range items {
		value, err := read(item)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// rangeEnds returns the two numbers of a range such as 5-9, or false if the node is not a range.
func (n *node) rangeEnds() (first, last *node, isRange bool) {
	ends := rangePattern.FindStringSubmatch(normalize(n.text))
	if ends == nil || !isNumber(ends[1]) || !isNumber(ends[2]) {
		return nil, nil, false
	}
	return n.withText(ends[1]), n.withText(ends[2]), true
}

func (n *node) isRange() bool {
	_, _, isRange := n.rangeEnds()
	return isRange
}

// integerRange reads a range of whole numbers, which includes both its ends.
func (n *node) integerRange() (low, high int, err error) {
	first, last, isRange := n.rangeEnds()
	if !isRange {
		return 0, 0, n.expected("LOW..HIGH")
	}
	low, err = first.integer()
	if err != nil {
		return 0, 0, err
	}
	high, err = last.integer()
	if err != nil {
		return 0, 0, err
	}
	if low > high {
		return 0, 0, n.errorf("the range %s runs backwards", n.describe())
	}
	return low, high, nil
}

// expandRanges returns the items, with each range of whole numbers written out.
func expandRanges(items []*node) ([]*node, error) {
	var expanded []*node
	for _, item := range items {
		if isThousandsGroup(item.text) {
			return nil, item.errorf("in a list a comma separates numbers, so %q is ambiguous; "+
				"write thousands without a comma", item.text)
		}
		values, err := item.expandRange(maxListLength - len(expanded))
		if err != nil {
			return nil, err
		}
		expanded = append(expanded, values...)
	}
	return expanded, nil
}

// expandRange returns the numbers of a range, or else the node alone. It refuses to go more than
// room values past the first.
func (n *node) expandRange(room int) ([]*node, error) {
	tooMany := func() error { return n.errorf("a list has at most %d values", maxListLength) }
	if !n.isRange() {
		if room < 0 {
			return nil, tooMany()
		}
		return []*node{n}, nil
	}
	low, high, err := n.integerRange()
	if err != nil {
		return nil, err
	}
	if high-low > room {
		return nil, tooMany()
	}
	var numbers []*node
	for number := low; number <= high; number++ {
		numbers = append(numbers, n.withText(strconv.Itoa(number)))
	}
	return numbers, nil
}

// isThousandsGroup reports whether an item looks like the 000 of 1,000, cut off at the comma.
func isThousandsGroup(text string) bool {
	const groupLength = len("000")
	text = normalize(text)
	return len(text) == groupLength && text[0] == '0' && text[1] != '.' && isNumber(text)
}

// integers reads a list of one or more whole numbers, such as [1, 6] or 1, 6 or 1 6 or 5-9.
func (n *node) integers() ([]int, error) {
	var parts []*node
	for _, item := range n.elements() {
		if item.kind != scalarNode {
			return nil, item.expected("a whole number")
		}
		// Spaces separate numbers too, so a range must lose its own first.
		text := spacedRangeSign.ReplaceAllString(normalize(item.text), "..")
		for _, part := range strings.Fields(listPunctuation.Replace(text)) {
			parts = append(parts, item.withText(part))
		}
	}
	if len(parts) == 0 {
		return nil, n.expected("a list of numbers")
	}
	numbers, err := expandRanges(parts)
	if err != nil {
		return nil, err
	}
	return readEach(numbers, (*node).integer)
}
