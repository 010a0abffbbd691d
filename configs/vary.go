package configs

import (
	"cmp"
	"math"
	"math/big"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat/combin"

	"fivedice/sim"
)

// Variable is something that a strategy varies.
type Variable struct {
	Name string
	// Values lists what it takes. It is nil for a range with too many, or with no step.
	Values []string
	// Numeric is true if its values are numbers from From to To, or "never". In a range
	// they lie Step apart, or anywhere if that is 0.
	Numeric        bool
	From, To, Step float64

	nodes map[string]*node // the values that are not plain text
}

func readVariable(name string, n *node) (Variable, error) {
	v := Variable{Name: name, nodes: map[string]*node{}}
	if n.kind == mapping && n.field("choose") == nil && n.field("of") == nil {
		return v, v.readRange(n)
	}
	items, err := n.spelledOut()
	if n.kind == mapping {
		items, err = readChoices(n)
	}
	if err == nil && len(items) == 0 {
		err = n.expected("a list of values")
	}
	if err != nil {
		return v, err
	}
	v.Numeric, v.From, v.To = true, math.Inf(1), math.Inf(-1)
	for _, item := range items {
		label := item.label()
		if x, err := item.real(); err == nil {
			label, v.From, v.To = formatReal(x), min(v.From, x), max(v.To, x)
			item = item.like(label)
		} else if squash(label) == never {
			label = never
		} else {
			v.Numeric = false
		}
		if v.nodes[label] != nil {
			return v, item.errorf("%s takes %s twice", name, label)
		}
		v.Values, v.nodes[label] = append(v.Values, label), item
	}
	v.Numeric = v.Numeric && v.From <= v.To
	return v, nil
}

func (v *Variable) readRange(n *node) error {
	f, err := n.fields("a range", "from", "to", "step")
	if err == nil && (f["from"] == nil || f["to"] == nil) {
		err = n.errorf("a range needs from and to")
	}
	read(&err, f["from"], &v.From, (*node).real)
	read(&err, f["to"], &v.To, (*node).real)
	if err == nil && !strings.Contains(f["from"].text+f["to"].text, ".") && v.From == math.Trunc(v.From) && v.To == math.Trunc(v.To) {
		v.Step = 1
	}
	read(&err, f["step"], &v.Step, (*node).real)
	switch v.Numeric = true; {
	case err != nil:
		return err
	case v.From > v.To:
		return n.errorf("the range from %v to %v runs backwards", v.From, v.To)
	case f["step"] != nil && v.Step <= 0:
		return f["step"].errorf("step must be above 0")
	case v.Step == 0 || (v.To-v.From)/v.Step > sim.MaxStrategies:
		return nil
	}
	// Exact fractions keep 0.1 steps from drifting.
	step, to := exactly(cmp.Or(f["step"], text("1")).text), exactly(f["to"].text)
	for at := exactly(f["from"].text); at.Cmp(to) <= 0 && len(v.Values) <= sim.MaxStrategies; at = new(big.Rat).Add(at, step) {
		x, _ := at.Float64()
		v.Values = append(v.Values, formatReal(x))
	}
	return nil
}

func readChoices(n *node) (choices []*node, err error) {
	f, err := n.fields("a choice", "choose", "of")
	if err == nil && (f["choose"] == nil || f["of"] == nil) {
		err = n.errorf("a choice needs choose and of, as in {choose: 3, of: 1-6}")
	}
	var pool []*node
	var size int
	read(&err, f["of"], &pool, (*node).spelledOut)
	read(&err, f["choose"], &size, between("choose", 1, max(1, len(pool))))
	if err != nil {
		return nil, err
	}
	if count := new(big.Int).Binomial(int64(len(pool)), int64(size)); count.Cmp(big.NewInt(sim.MaxStrategies)) > 0 || len(pool) == 0 || size > sim.MaxHabits {
		return nil, n.errorf("choosing %d of %d must give 1 to %d values, of at most %d each", size, len(pool), sim.MaxStrategies, sim.MaxHabits)
	}
	for _, indexes := range combin.Combinations(len(pool), size) {
		choice := &node{kind: list, source: n.source, line: n.line}
		for _, i := range indexes {
			choice.items = append(choice.items, pool[i])
		}
		choices = append(choices, choice)
	}
	return choices, nil
}

func formatReal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// label puts a value into a few words.
func (n *node) label() string {
	var parts []string
	for i, item := range n.items {
		if parts = append(parts, item.label()); n.kind == mapping {
			parts[i] = strings.TrimSpace(n.keys[i].text + " " + parts[i])
		}
	}
	if n.kind == list && len(parts) == 0 {
		return "none"
	}
	return n.text + strings.Join(parts, ",")
}
