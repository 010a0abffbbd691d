package configs

import (
	"slices"
	"strings"

	"fivedice/sim"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

const never = "never"

func habitNames(c *strategies.Catalogue) (names []string) {
	for _, h := range c.Habits {
		names = append(names, h.Name)
	}
	return names
}

func (r *reader) habitInfo(n *node) (*strategies.HabitInfo, error) {
	catalogue := r.Game.Catalogue()
	name, err := n.word("habit", habitNames(catalogue))
	if err == nil {
		return catalogue.Habit(name), nil
	}
	for _, other := range strategies.Catalogues() {
		if name, known := match(n.text, habitNames(other)); known {
			return nil, n.errorf("%s is a habit of %s, and this game is %s", name, other.Game, catalogue.Game)
		}
	}
	return nil, err
}

func (r *reader) habits(n *node) (habits []strategies.Habit, err error) {
	items := n.elements()
	if len(items) > sim.MaxHabits {
		return nil, n.errorf("a strategy has at most %d habits, not %d", sim.MaxHabits, len(items))
	}
	for _, item := range items {
		h, applies, err := r.habit(item)
		if err != nil {
			return nil, err
		}
		if _, err := r.Game.CheckHabit(h); err != nil {
			return nil, item.blame(err)
		}
		if applies {
			habits = append(habits, h)
		}
	}
	return habits, nil
}

// habit reads a name, or a name and its value with perhaps a condition. A habit
// whose threshold is "never" does not apply.
func (r *reader) habit(n *node) (h strategies.Habit, applies bool, err error) {
	key, value, when := n, &node{source: n.source, line: n.line}, (*node)(nil)
	if n.kind == mapping {
		key = nil
		for i, k := range n.keys {
			switch {
			case squash(k.text) == "when" && when == nil:
				when = n.items[i]
			case key == nil:
				key, value = k, n.items[i]
			default:
				if _, err := r.habitInfo(k); err != nil && squash(k.text) != "when" {
					return h, false, k.blame(strategies.Unknown("key", k.text, []string{"when"}))
				}
				return h, false, k.errorf("%s and %s share an item; start each habit with a dash of its own", key.text, k.text)
			}
		}
		if key == nil {
			return h, false, n.errorf("this item names no habit")
		}
	}
	info, err := r.habitInfo(key)
	if err != nil {
		return h, false, err
	}
	h.Name = info.Name
	read(&err, when, &h.When, (*node).expression)
	if err != nil {
		return h, false, err
	}
	if value.kind == empty && info.Takes != strategies.TakesNothing {
		return h, false, key.errorf("%s needs a value, as in %[1]s: %s", info.Name, info.Example)
	}
	applies, err = r.habitValue(&h, info, value)
	return h, applies, err
}

func (r *reader) habitValue(h *strategies.Habit, info *strategies.HabitInfo, n *node) (applies bool, err error) {
	applies = true
	threshold := func(n *node) (int, error) {
		if info.Takes != strategies.TakesNumber && squash(n.text) == never {
			applies = false
			return 0, nil
		}
		return n.integer()
	}
	switch info.Takes {
	case strategies.TakesNothing:
		if on, _ := n.boolean(); n.kind != empty && !on {
			err = n.errorf("%s takes no value; to do without it, take it out", info.Name)
		}
	case strategies.TakesNumber, strategies.TakesThreshold:
		h.Numbers = []int{0}
		read(&err, n, &h.Numbers[0], threshold)
	case strategies.TakesNumbers:
		h.Numbers, err = n.integers()
		slices.Sort(h.Numbers)
		if err == nil && len(slices.Compact(slices.Clone(h.Numbers))) < len(h.Numbers) {
			err = n.errorf("%s lists a number twice", info.Name)
		}
	case strategies.TakesLead:
		var f map[string]*node
		f, err = n.fields("a lead, as in "+info.Example, "by", "at_least")
		h.Numbers = []int{0, info.Low}
		read(&err, f["by"], &h.Numbers[0], threshold)
		read(&err, f["at_least"], &h.Numbers[1], threshold)
	case strategies.TakesBox, strategies.TakesBoxes:
		var boxes []yacht.Box
		if boxes, err = readBoxes(r.Yacht, n); len(boxes) > 1 && info.Takes == strategies.TakesBox {
			err = n.errorf("%s takes one box; repeat the habit for more", info.Name)
		}
		for _, box := range boxes {
			h.Boxes = append(h.Boxes, box.String())
		}
	case strategies.TakesExpression:
		h.Expression, err = n.expression()
	}
	return applies, err
}

func (n *node) expression() (string, error) {
	if n.kind != scalar || strings.TrimSpace(n.text) == "" {
		return "", n.expected("an expression in quotes")
	}
	return strings.Join(strings.Fields(n.text), " "), nil
}

func habitNode(h strategies.Habit, info *strategies.HabitInfo) *node {
	var value *node
	switch info.Takes {
	case strategies.TakesNothing:
		if value = text("true"); h.When == "" {
			return text(h.Name)
		}
	case strategies.TakesNumber, strategies.TakesThreshold:
		value = number(h.Numbers[0])
	case strategies.TakesNumbers:
		value = numberList(h.Numbers)
	case strategies.TakesLead:
		value = newMapping().set("by", number(h.Numbers[0])).set("at_least", number(h.Numbers[1]))
	case strategies.TakesBox:
		value = text(h.Boxes[0])
	case strategies.TakesBoxes:
		value = textList(h.Boxes)
	case strategies.TakesExpression:
		value = text(h.Expression)
	}
	n := newMapping().set(h.Name, value)
	if h.When != "" {
		n.set("when", text(h.When))
	}
	return n
}
