package expression

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"fivedice/internal/registry"
)

// list is a translated list. It has a slot for each element that it could hold, and each slot
// has a flag that says whether it does. So a loop over a list is unrolled, and filter only
// changes the flags.
type list struct {
	slots []slot
	// hasGaps is true if a filled slot may follow an empty one. Otherwise slot i is element i.
	hasGaps bool
	// The rest are shortcuts, and may be nil: the length, and the listNode of the variable that the list is.
	length, variable *node
}

// slot is a place in a list. Its value is neither a list nor nil, and means nothing unless isFilled.
type slot struct {
	value    value
	isFilled *node
}

func listValue(l *list) value { return value{kind: listKind, list: l} }

func (t *translator) listOf(tree ast.Node) *list {
	v := t.translate(tree)
	if v.kind != listKind {
		t.giveUp()
		return new(list)
	}
	return v.list
}

// asElement returns a value for a slot.
func (t *translator) asElement(v value) value {
	if v.kind == listKind || v.kind == nilKind {
		return t.giveUp()
	}
	return t.notNil(v)
}

// countMemory notes a list that the interpreter would make. Where that might take it past
// its limit, only the interpreter can tell.
func (t *translator) countMemory(elements int) {
	t.memory += elements
	if t.memory >= maxMemory {
		t.giveUp()
	}
}

func (t *translator) listVariable(read *node, minLen, maxLen int) value {
	if maxLen == 0 || maxLen > registry.LongestList {
		return t.giveUp()
	}
	l := &list{variable: read, length: t.apply(copyColumn, read)}
	if minLen == maxLen {
		l.length = t.whole(maxLen).node
	}
	for i := range maxLen {
		index := t.whole(i).node
		isFilled := t.or(t.flag(i < minLen), t.apply(lessWhole, index, l.length))
		l.slots = append(l.slots, slot{value: t.variableElement(read, index), isFilled: isFilled})
	}
	return listValue(l)
}

func (t *translator) variableElement(read, index *node) value {
	element := t.add(node{form: elementNode, inputs: [3]*node{read, index}})
	return value{kind: wholeKind, node: element, bound: registry.MaxVariable}
}

func (t *translator) setOfBoxes(set *node) value {
	l := &list{hasGaps: true, length: t.apply(setSize, set)}
	for number := range t.boxes {
		box := value{kind: boxKind, node: t.whole(number).node}
		l.slots = append(l.slots, slot{value: box, isFilled: t.apply(setHas, set, box.node)})
	}
	return listValue(l)
}

func (t *translator) listLiteral(n *ast.ArrayNode) value {
	l := new(list)
	for _, element := range n.Nodes {
		l.slots = append(l.slots, slot{value: t.asElement(t.translate(element)), isFilled: t.flag(true)})
	}
	// Expr's optimizer makes a list of literals only once.
	if slices.ContainsFunc(n.Nodes, isNoLiteral) {
		t.countMemory(len(n.Nodes))
	}
	return listValue(l)
}

func isNoLiteral(tree ast.Node) bool {
	switch n := tree.(type) {
	case *ast.IntegerNode, *ast.FloatNode, *ast.StringNode, *ast.BoolNode:
		return false
	case *ast.UnaryNode:
		return isNoLiteral(n.Node)
	}
	return true
}

// rangeList returns low..high. One whose length varies has LongestList slots, and is doubted beyond them.
func (t *translator) rangeList(low, high value) value {
	difference := t.apply(subtractWhole, high.node, low.node)
	length := t.apply(maxWhole, t.plus(difference, t.constant(1)), t.constant(0))
	slots := registry.LongestList
	if length.isConstant() {
		slots = int(min(length.constant, maxMemory))
	}
	t.countMemory(slots)
	t.doubtIf(t.apply(lessWhole, t.whole(slots).node, length))
	l := &list{length: length}
	for i := range slots {
		isFilled := t.apply(lessWhole, t.whole(i).node, length)
		l.slots = append(l.slots, slot{value: t.arithmetic("+", low, t.whole(i)), isFilled: isFilled})
	}
	return listValue(l)
}

// eitherList returns condition ? a : b, which has the slots of both.
func (t *translator) eitherList(condition *node, a, b *list) value {
	l := &list{hasGaps: true}
	for _, s := range a.slots {
		l.slots = append(l.slots, slot{value: s.value, isFilled: t.and(condition, s.isFilled)})
	}
	for _, s := range b.slots {
		l.slots = append(l.slots, slot{value: s.value, isFilled: t.and(t.not(condition), s.isFilled)})
	}
	return listValue(l)
}

func (t *translator) length(l *list) value {
	length := l.length
	if length == nil {
		length = t.constant(0)
		for _, s := range l.slots {
			length = t.plus(length, s.isFilled)
		}
	}
	return value{kind: wholeKind, node: length, bound: float64(len(l.slots))}
}

// positions returns the index that each slot has, if it is filled.
func (t *translator) positions(l *list) []*node {
	var positions []*node
	position := t.constant(0)
	for _, s := range l.slots {
		positions = append(positions, position)
		if l.hasGaps {
			position = t.plus(position, s.isFilled)
		} else {
			position = t.plus(position, t.constant(1))
		}
	}
	return positions
}

// plainIndex translates an index, which counts from the end of a list if it is negative.
func (t *translator) plainIndex(tree ast.Node, l *list) *node {
	index := t.wholeNumber(tree).node
	if index.isConstant() && index.constant >= 0 {
		return index
	}
	return t.apply(fromStart, index, t.length(l).node)
}

// member translates list[index], or {box: value}[box].
func (t *translator) member(n *ast.MemberNode) value {
	if pairs, isMap := n.Node.(*ast.MapNode); isMap {
		return t.mapMember(pairs, t.translate(n.Property))
	}
	l := t.listOf(n.Node)
	if len(l.slots) == 0 {
		return t.giveUp()
	}
	index := t.plainIndex(n.Property, l)
	t.doubtIf(t.apply(isOutside, index, t.length(l).node))
	if l.variable != nil {
		return t.variableElement(l.variable, index)
	}
	element := l.slots[0].value
	for i, position := range t.positions(l) {
		s := l.slots[i]
		element = t.either(t.and(s.isFilled, t.apply(equalWhole, position, index)), s.value, element)
	}
	return element
}

// mapMember returns the value of the first pair that has a box as its key, or else nil.
func (t *translator) mapMember(pairs *ast.MapNode, box value) value {
	if box.kind != boxKind || len(pairs.Pairs) == 0 {
		return t.giveUp()
	}
	t.countMemory(len(pairs.Pairs))
	box = t.notNil(box)
	var found value
	for i, tree := range slices.Backward(pairs.Pairs) {
		pair := tree.(*ast.PairNode)
		v := t.asElement(t.translate(pair.Value))
		if i == len(pairs.Pairs)-1 {
			found = v
			found.isNil = t.flag(true)
		}
		found = t.either(t.equal(box, t.asElement(t.translate(pair.Key))), v, found)
	}
	return found
}

// slice translates list[from:to].
func (t *translator) slice(n *ast.SliceNode) value {
	l := t.listOf(n.Node)
	from := t.constant(0)
	if n.From != nil {
		from = t.plainIndex(n.From, l)
	}
	to := t.whole(len(l.slots)).node
	if n.To != nil {
		to = t.plainIndex(n.To, l)
	}
	part := &list{hasGaps: l.hasGaps || !from.is(0)}
	for i, position := range t.positions(l) {
		isWithin := t.and(t.apply(atMostWhole, from, position), t.apply(lessWhole, position, to))
		part.slots = append(part.slots, slot{value: l.slots[i].value, isFilled: t.and(l.slots[i].isFilled, isWithin)})
	}
	return listValue(part)
}

func (t *translator) equalLists(a, b *list) *node {
	if a.hasGaps || b.hasGaps {
		return t.giveUp().node
	}
	same := t.compare("==", t.length(a), t.length(b))
	for i := range min(len(a.slots), len(b.slots)) {
		same = t.and(same, t.or(t.not(a.slots[i].isFilled), t.equal(a.slots[i].value, b.slots[i].value)))
	}
	return same
}

// membership returns v in list.
func (t *translator) membership(v value, tree ast.Node) *node {
	if bounds, ok := tree.(*ast.BinaryNode); ok && bounds.Operator == ".." {
		return t.inRange(v, t.wholeNumber(bounds.Left), t.wholeNumber(bounds.Right))
	}
	l := t.listOf(tree)
	found := t.flag(false)
	for _, s := range l.slots {
		found = t.or(found, t.and(s.isFilled, t.equal(v, s.value)))
	}
	return found
}
