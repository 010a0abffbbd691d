package configs

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	numberForm = regexp.MustCompile(`^([+-]?)(\d+(?:_\d+)*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+|)(\.\d+)?(e[+-]?\d{1,2})? ?(k|m|million|b|billion|%|万|億)?$`)
	// dottedThousands is one thousand to some readers, and one to others.
	dottedThousands = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	rangeForm       = regexp.MustCompile(`^(-?[^-~]+?) ?(?:\.\.|-|~|〜| to ) ?(-?[^-~]+)$`)
	rangeSign       = regexp.MustCompile(` *(\.\.|~|〜) *| +(-|to) +`)
	multipliers     = map[string]string{"": "1", "k": "1e3", "m": "1e6", "million": "1e6", "b": "1e9", "billion": "1e9", "%": "1/100", "万": "1e4", "億": "1e8"}
	dashes          = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-")
)

// plain turns full-width characters and typographic dashes into their ASCII twins.
func plain(text string) string {
	return strings.ToLower(strings.TrimSpace(dashes.Replace(norm.NFKC.String(text))))
}

// exactly reads a number in any of the forms that people type, or returns nil.
func exactly(text string) *big.Rat {
	const longest = 64
	if len(text) > 4*longest {
		return nil
	}
	parts := numberForm.FindStringSubmatch(plain(text))
	if parts == nil || parts[2]+parts[3] == "" {
		return nil
	}
	digits := strings.NewReplacer("_", "", ",", "", " ", "").Replace(parts[2])
	value, ok := new(big.Rat).SetString(parts[1] + "0" + digits + parts[3] + parts[4])
	multiplier, _ := new(big.Rat).SetString(multipliers[parts[5]])
	if !ok {
		return nil
	}
	return value.Mul(value, multiplier)
}

func (n *node) real() (float64, error) {
	value := exactly(n.text)
	if value == nil {
		return 0, n.expected("a number")
	}
	x, _ := value.Float64()
	if math.IsInf(x, 0) {
		return 0, n.errorf("%s is too large", n.describe())
	}
	return x, nil
}

func (n *node) whole() (*big.Int, error) {
	if dottedThousands.MatchString(plain(n.text)) {
		return nil, n.errorf("%s is ambiguous; write thousands without a dot", n.describe())
	}
	value := exactly(n.text)
	if value == nil || !value.IsInt() {
		return nil, n.expected("a whole number")
	}
	return value.Num(), nil
}

// between returns a reader of whole numbers in a range. what names the number.
func between[T int | int64](what string, low, high T) func(*node) (T, error) {
	return func(n *node) (T, error) {
		value, err := n.whole()
		if err != nil {
			return 0, err
		}
		if !value.IsInt64() || value.Int64() < int64(low) || value.Int64() > int64(high) {
			return 0, n.errorf("%s must be %d to %d, not %.40s", what, low, high, value.String())
		}
		return T(value.Int64()), nil
	}
}

// integer reads a whole number whose range is for the rules or the catalogue to check.
func (n *node) integer() (int, error) {
	return between("a number here", -1_000_000_000, 1_000_000_000)(n)
}

func (n *node) seed() (uint64, error) {
	value, err := n.whole()
	if err != nil {
		return 0, err
	}
	if !value.IsUint64() {
		return 0, n.errorf("the seed must be 0 to %d", uint64(math.MaxUint64))
	}
	return value.Uint64(), nil
}

// span reads 5-9 or 5..9.
func (n *node) span() (low, high int, isSpan bool, err error) {
	ends := rangeForm.FindStringSubmatch(plain(n.text))
	if ends == nil || exactly(ends[1]) == nil || exactly(ends[2]) == nil {
		return 0, 0, false, nil
	}
	read(&err, n.like(ends[1]), &low, (*node).integer)
	read(&err, n.like(ends[2]), &high, (*node).integer)
	if err == nil && low > high {
		err = n.errorf("the range %s runs backwards", n.describe())
	}
	return low, high, true, err
}

// spelledOut returns a list's items with each range of whole numbers written out.
func (n *node) spelledOut() ([]*node, error) {
	const longest = 10_000
	var all []*node
	for _, item := range n.elements() {
		low, high, isSpan, err := item.span()
		switch text := plain(item.text); {
		case err != nil:
			return nil, err
		case len(all)+high-low > longest:
			return nil, item.errorf("a list has at most %d values", longest)
		case len(text) == 3 && text[0] == '0' && text[1] != '.' && exactly(text) != nil:
			return nil, item.errorf("in a list a comma separates numbers, so %q is ambiguous; write thousands without a comma", item.text)
		case !isSpan:
			all = append(all, item)
		}
		for value := low; isSpan && value <= high; value++ {
			all = append(all, item.like(strconv.Itoa(value)))
		}
	}
	return all, nil
}

// integers reads a list of whole numbers: [1, 6] or 1, 6 or 1 6 or 5-9.
func (n *node) integers() ([]int, error) {
	flat := &node{kind: list}
	for _, item := range n.elements() {
		if item.kind != scalar {
			return nil, item.expected("a whole number")
		}
		text := rangeSign.ReplaceAllString(plain(item.text), "..")
		for _, part := range strings.Fields(strings.NewReplacer(",", " ", "[", " ", "]", " ").Replace(text)) {
			flat.items = append(flat.items, item.like(part))
		}
	}
	items, err := flat.spelledOut()
	if err == nil && len(items) == 0 {
		err = n.expected("a list of numbers")
	}
	numbers := make([]int, len(items))
	for i, item := range items {
		read(&err, item, &numbers[i], (*node).integer)
	}
	return numbers, err
}
