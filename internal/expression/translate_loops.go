package expression

import "github.com/expr-lang/expr/ast"

// loop translates a function that goes through a list, by translating its body for each slot.
func (t *translator) loop(call *ast.BuiltinNode) value {
	l := t.listOf(call.Arguments[0])
	// Without a second argument, the body is the element itself.
	var body ast.Node = &ast.PointerNode{}
	if len(call.Arguments) > 1 {
		predicate, ok := call.Arguments[1].(*ast.PredicateNode)
		if !ok {
			return t.giveUp()
		}
		body = predicate.Node
	}
	switch call.Name {
	case "any":
		return flagValue(t.search(l, body, true))
	case "none":
		return flagValue(t.not(t.search(l, body, true)))
	case "all":
		return flagValue(t.not(t.search(l, body, false)))
	case "count":
		return t.length(t.filter(l, body))
	case "filter":
		t.countMemory(len(l.slots))
		return listValue(t.filter(l, body))
	case "map":
		t.countMemory(len(l.slots))
		return listValue(t.mapList(l, body))
	}
	return t.sum(t.mapList(l, body))
}

// bodyAt translates the body of a loop for slot i, which the interpreter reaches if it is
// filled and the loop is still going.
func (t *translator) bodyAt(l *list, i int, body ast.Node, isGoing *node) value {
	outerElement := t.element
	outerPosition := t.position
	defer func() {
		t.element = outerElement
		t.position = outerPosition
	}()
	t.element = l.slots[i].value
	t.position = nil
	if !l.hasGaps {
		t.position = t.whole(i).node
	}
	isReached := t.and(isGoing, l.slots[i].isFilled)
	return translateIf(t, isReached, func() value { return t.asElement(t.translate(body)) })
}

// pointer translates # or #index.
func (t *translator) pointer(n *ast.PointerNode) value {
	switch {
	case n.Name == "":
		return t.element
	case n.Name == "index" && t.position != nil:
		return t.whole(int(t.position.constant))
	}
	return t.giveUp()
}

// search returns the flag that the body is as wanted for some element. It stops at the first.
func (t *translator) search(l *list, body ast.Node, wanted bool) *node {
	found := t.flag(false)
	for i, s := range l.slots {
		isWanted := t.asFlag(t.bodyAt(l, i, body, t.not(found)))
		if !wanted {
			isWanted = t.not(isWanted)
		}
		found = t.or(found, t.and(s.isFilled, isWanted))
	}
	return found
}

func (t *translator) filter(l *list, body ast.Node) *list {
	passed := &list{hasGaps: true}
	for i, s := range l.slots {
		passes := t.asFlag(t.bodyAt(l, i, body, t.flag(true)))
		passed.slots = append(passed.slots, slot{value: s.value, isFilled: t.and(s.isFilled, passes)})
	}
	return passed
}

func (t *translator) mapList(l *list, body ast.Node) *list {
	mapped := &list{hasGaps: l.hasGaps, length: l.length}
	for i, s := range l.slots {
		mapped.slots = append(mapped.slots, slot{value: t.bodyAt(l, i, body, t.flag(true)), isFilled: s.isFilled})
	}
	return mapped
}

// sum adds the elements from the first to the last, as the interpreter does.
func (t *translator) sum(l *list) value {
	total := t.whole(0)
	for _, s := range l.slots {
		total = t.arithmetic("+", total, t.either(s.isFilled, t.asNumber(s.value), t.whole(0)))
	}
	return total
}
