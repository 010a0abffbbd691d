package configfile

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

const (
	// maxNumberBytes bounds the text of a number, so that exact arithmetic on it stays quick.
	maxNumberBytes = 256
	// maxInteger bounds the whole numbers whose real range the game checks. It fits 32 bits.
	maxInteger = 1_000_000_000
)

var (
	// numberPattern matches a number as people type it, after normalize.
	numberPattern = regexp.MustCompile(`^(?P<sign>[+-]?)` +
		// 1000 or 1_000; 1,000; 1 000; or nothing, as in .5
		`(?P<whole>\d+(?:_\d+)*|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+|)` +
		`(?P<fraction>\.\d+)?` +
		`(?P<exponent>e[+-]?\d{1,2})?` +
		` ?(?P<suffix>k|m|million|b|billion|%|万|億)?$`)
	suffixFactors = map[string]*big.Rat{
		"":        big.NewRat(1, 1),
		"%":       big.NewRat(1, 100),
		"k":       big.NewRat(1_000, 1),
		"万":       big.NewRat(10_000, 1),
		"m":       big.NewRat(1_000_000, 1),
		"million": big.NewRat(1_000_000, 1),
		"億":       big.NewRat(100_000_000, 1),
		"b":       big.NewRat(1_000_000_000, 1),
		"billion": big.NewRat(1_000_000_000, 1),
	}
	// dottedThousands matches the likes of 1.000: a thousand to some readers, and one to others.
	dottedThousands = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)

	digitSeparators   = strings.NewReplacer("_", "", ",", "", " ", "")
	typographicDashes = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-")
)

// normalize returns text trimmed and in lower case, with full-width characters and typographic
// dashes turned into ASCII.
func normalize(text string) string {
	ascii := typographicDashes.Replace(norm.NFKC.String(text))
	return strings.ToLower(strings.TrimSpace(ascii))
}

// parseNumber returns the exact value of a number in any of the forms that people type.
// It returns nil if the text is not a number.
func parseNumber(text string) *big.Rat {
	if len(text) > maxNumberBytes {
		return nil
	}
	groups := numberPattern.FindStringSubmatch(normalize(text))
	if groups == nil {
		return nil
	}
	group := func(name string) string { return groups[numberPattern.SubexpIndex(name)] }
	digits := digitSeparators.Replace(group("whole")) + group("fraction")
	if digits == "" {
		return nil
	}
	value, ok := new(big.Rat).SetString(group("sign") + digits + group("exponent"))
	if !ok {
		return nil
	}
	return value.Mul(value, suffixFactors[group("suffix")])
}

func isNumber(text string) bool { return parseNumber(text) != nil }

// formatFloat writes the shortest decimal that reads back as the same number.
func formatFloat(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// float reads a finite number that may have a fraction.
func (n *node) float() (float64, error) {
	if isNumber(n.text) && oneComma.MatchString(normalize(n.text)) {
		return 0, n.ambiguousCommaError()
	}
	return n.nearestFloat()
}

// nearestFloat is float for a number in which a comma can only group thousands.
func (n *node) nearestFloat() (float64, error) {
	exact := parseNumber(n.text)
	if exact == nil {
		return 0, n.expected("a number")
	}
	nearest, _ := exact.Float64()
	if math.IsInf(nearest, 0) {
		return 0, n.errorf("%s is too large", n.describe())
	}
	return nearest, nil
}

// bigInteger reads a whole number of any size.
func (n *node) bigInteger() (*big.Int, error) {
	if dottedThousands.MatchString(normalize(n.text)) {
		return nil, n.ambiguousDotError()
	}
	value := parseNumber(n.text)
	if value == nil || !value.IsInt() {
		return nil, n.expected("a whole number")
	}
	// With a suffix, as in 1,500k, a fraction too could give a whole number.
	if parts := oneComma.FindStringSubmatch(normalize(n.text)); parts != nil && parts[1] != "" {
		return nil, n.ambiguousCommaError()
	}
	return value.Num(), nil
}

func (n *node) ambiguousDotError() error {
	return n.errorf("%s is ambiguous; write thousands without a dot", n.describe())
}

// int64Between reads a whole number from low to high. what names the number in an error.
func (n *node) int64Between(what string, low, high int64) (int64, error) {
	value, err := n.bigInteger()
	if err != nil {
		return 0, err
	}
	if !value.IsInt64() || value.Int64() < low || value.Int64() > high {
		return 0, n.errorf("%s must be %d to %d, not %.40s", what, low, high, value.String())
	}
	return value.Int64(), nil
}

// integerBetween is int64Between for an int.
func (n *node) integerBetween(what string, low, high int) (int, error) {
	value, err := n.int64Between(what, int64(low), int64(high))
	return int(value), err
}

// integer reads a whole number whose range is for the game to check.
func (n *node) integer() (int, error) {
	return n.integerBetween("a number here", -maxInteger, maxInteger)
}

func (n *node) seed() (uint64, error) {
	value, err := n.bigInteger()
	if err != nil {
		return 0, err
	}
	if !value.IsUint64() {
		return 0, n.errorf("the seed must be 0 to %d", uint64(math.MaxUint64))
	}
	return value.Uint64(), nil
}
