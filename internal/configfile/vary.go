package configfile

import (
	"cmp"
	"math"
	"math/big"
	"strings"

	"gonum.org/v1/gonum/stat/combin"

	"fivedice/internal/limits"
	"fivedice/internal/spelling"
)

// Variable is one key of a strategy's vary, with the values that it takes.
type Variable struct {
	// Name is the variable's name, without its $.
	Name string
	// Values lists what it takes. It is nil for a range with no step, or with too many values.
	Values []string
	// Numeric is true if every value is a number or "never". Only then do the fields below apply.
	Numeric bool
	// From and To are the least and the greatest number. In a range the numbers lie Step apart.
	// Step is 0 for a list of values, and for a range in which any number will do.
	From, To, Step float64
	// OnlyInHabits is true if it stands only in habits and weights. [Config.With] and [Config.Final] then
	// take "never" for it, whatever its Values: those habits go, and those weights keep their defaults.
	OnlyInHabits bool

	// addsNever is true if the last of Values is a "never" that the user did not list.
	addsNever bool
	// nodes holds the values that were listed or chosen, by their text in Values.
	nodes map[string]*node
}

// readVariable reads a list of values, a range {from, to, step} or a choice {choose, of}.
// areWhole says that it stands only where a whole number must.
func readVariable(name string, n *node, areWhole bool) (Variable, error) {
	read := readValues
	switch {
	case n.field("choose") != nil || n.field("of") != nil:
		read = readChoices
	case n.kind == mappingNode:
		return readRangeVariable(name, n, areWhole)
	}
	items, err := read(n, areWhole)
	if err != nil {
		return Variable{}, err
	}
	if len(items) == 0 {
		return Variable{}, n.expected("a list of values")
	}
	return newListVariable(name, items)
}

// readValues reads a list, with its ranges written out.
func readValues(n *node, areWhole bool) ([]*node, error) {
	list := n.withKind(listNode)
	list.items = n.elements()
	if err := list.checkSeparators(areWhole); err != nil {
		return nil, err
	}
	return expandRanges(list.items)
}

func newListVariable(name string, items []*node) (Variable, error) {
	v := Variable{Name: name, From: math.Inf(1), To: math.Inf(-1), nodes: map[string]*node{}}
	var hasNumber, hasOther bool
	for _, item := range items {
		label := item.label()
		number, err := item.nearestFloat()
		switch {
		case err == nil:
			hasNumber = true
			// Each number has one spelling, so that 1k and 1000 are the same value.
			label = formatFloat(number)
			item = item.withText(label)
			v.From = min(v.From, number)
			v.To = max(v.To, number)
		case spelling.Fold(label) == never:
			label = never
			item = item.withText(never)
		default:
			hasOther = true
		}
		if v.nodes[label] != nil {
			return Variable{}, item.errorf("%s takes %s twice", name, label)
		}
		v.Values = append(v.Values, label)
		v.nodes[label] = item
	}
	v.Numeric = hasNumber && !hasOther
	return v, nil
}

func readRangeVariable(name string, n *node, areWhole bool) (Variable, error) {
	v := Variable{Name: name, Numeric: true}
	err := n.readMapping("a range, as in {from: 200, to: 900, step: 50}", 2,
		keyFor("from", &v.From, (*node).nearestFloat),
		keyFor("to", &v.To, (*node).nearestFloat),
		keyFor("step", &v.Step, (*node).nearestFloat))
	if err := cmp.Or(n.checkSeparators(areWhole), err); err != nil {
		return Variable{}, err
	}
	from, to, step := n.field("from"), n.field("to"), n.field("step")
	if v.From > v.To {
		return Variable{}, n.errorf("the range from %v to %v runs backwards", v.From, v.To)
	}

	if step == nil {
		// From 0 to 1 is two whole numbers, but from 0.0 to 1.0 is every number between.
		hasDecimalPoint := strings.Contains(from.text+to.text, ".")
		if hasDecimalPoint || v.From != math.Trunc(v.From) || v.To != math.Trunc(v.To) {
			return v, nil
		}
		step = newText("1")
		v.Step = 1
	}
	if v.Step <= 0 {
		return Variable{}, step.errorf("step must be above 0")
	}
	if (v.To-v.From)/v.Step <= limits.MaxStrategies {
		v.Values = stepThrough(parseNumber(from.text), parseNumber(to.text), parseNumber(step.text))
	}
	return v, nil
}

// stepThrough lists a range's values, and stops once there are too many to run. It adds exact
// fractions, since steps of 0.1 would drift in floating point.
func stepThrough(from, to, step *big.Rat) []string {
	var values []string
	current := new(big.Rat).Set(from)
	for current.Cmp(to) <= 0 && len(values) <= limits.MaxStrategies {
		nearest, _ := current.Float64()
		values = append(values, formatFloat(nearest))
		current.Add(current, step)
	}
	return values
}

// readChoices reads {choose: 3, of: 1-6}, and returns a list for each way to choose.
func readChoices(n *node, areWhole bool) ([]*node, error) {
	var pool []*node
	var size int
	readPool := func(n *node) ([]*node, error) { return readValues(n, areWhole) }
	readSize := func(n *node) (int, error) { return n.integerBetween("choose", 1, max(1, len(pool))) }
	err := n.readMapping("a choice, as in {choose: 3, of: 1-6}", 2,
		keyFor("of", &pool, readPool),
		keyFor("choose", &size, readSize))
	if err != nil {
		return nil, err
	}
	ways := new(big.Int).Binomial(int64(len(pool)), int64(size))
	tooManyWays := ways.Cmp(big.NewInt(limits.MaxStrategies)) > 0
	if len(pool) == 0 || tooManyWays || size > limits.MaxHabits {
		return nil, n.errorf("choosing %d of %d must give 1 to %d values, of at most %d each",
			size, len(pool), limits.MaxStrategies, limits.MaxHabits)
	}

	var choices []*node
	for _, indexes := range combin.Combinations(len(pool), size) {
		choice := n.withKind(listNode)
		choice.items = mapped(indexes, func(i int) *node { return pool[i] })
		choices = append(choices, choice)
	}
	return choices, nil
}
