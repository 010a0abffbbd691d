package expression

// This file compiles a flag into a narrowing that keeps the moves for which it is true.
//
// A flag of the turn, or of the hand and the move, yields a whole set of moves at once. Only
// other flags need a lane for each move. So && and || are taken apart, and the cheaper side
// goes first, which leaves the other fewer moves to judge. The order cannot change the result,
// since nothing in a graph fails.

// testCost says how much of a flag needs lanes.
type testCost uint8

const (
	noLanes testCost = iota
	someLanes
	onlyLanes
)

func (c *compilation[T]) costOf(flag *node) testCost {
	if cost, known := c.costs[flag]; known {
		return cost
	}
	cost := onlyLanes
	switch {
	case !flag.isOfMove() || flag.isOfHand():
		cost = noLanes
	case flag.operation == notFlag:
		cost = c.costOf(flag.inputs[0])
	case flag.operation == andFlags || flag.operation == orFlags:
		cost = c.costOf(flag.inputs[0])
		if cost != c.costOf(flag.inputs[1]) {
			cost = someLanes
		}
	}
	c.costs[flag] = cost
	return cost
}

// keepIfEver is keepFlagged, but returns nil for a flag that is never true.
func (c *compilation[T]) keepIfEver(flag *node) narrowing[T] {
	if flag.is(0) {
		return nil
	}
	return c.keepFlagged(flag)
}

func (c *compilation[T]) keepFlagged(flag *node) narrowing[T] {
	c.splits = 0
	return c.keepWhere(flag, true, 0)
}

// keepWhere keeps the moves for which a flag is as wanted. It uses the spare sets from depth up.
func (c *compilation[T]) keepWhere(flag *node, wanted bool, depth int) narrowing[T] {
	isPair := flag.operation == andFlags || flag.operation == orFlags
	switch {
	case flag.isOfHand():
		table := c.newHandLookup([]*node{flag}, false)
		return func(w *workspace[T], sets *moveSets) { table.keepFlagged(w, sets, wanted) }
	case !flag.isOfMove():
		return c.keepByTurn(flag, wanted)
	case flag.operation == notFlag:
		return c.keepWhere(flag.inputs[0], !wanted, depth)
	case isPair && c.costOf(flag) != onlyLanes && c.splits < maxSplits:
		return c.split(flag, wanted, depth)
	}
	return c.keepByLane(flag, wanted)
}

// split takes an && or an || apart.
func (c *compilation[T]) split(flag *node, wanted bool, depth int) narrowing[T] {
	c.splits++
	cheaper, dearer := flag.inputs[0], flag.inputs[1]
	if c.costOf(dearer) < c.costOf(cheaper) {
		cheaper, dearer = dearer, cheaper
	}
	first := c.keepWhere(cheaper, wanted, depth+1)
	second := c.keepWhere(dearer, wanted, depth+1)

	// An && is true, and an || is false, only where both sides are.
	if needsBoth := (flag.operation == andFlags) == wanted; needsBoth {
		return func(w *workspace[T], sets *moveSets) {
			first(w, sets)
			second(w, sets)
		}
	}
	return func(w *workspace[T], sets *moveSets) {
		w.spareSets = grown(w.spareSets, depth+1)
		byFirst := w.spareSets[depth]
		copy(byFirst[:], sets[:w.count])
		first(w, byFirst)
		for i, moves := range byFirst[:w.count] {
			sets[i] &^= moves
		}
		second(w, sets)
		for i, moves := range byFirst[:w.count] {
			sets[i] |= moves
		}
	}
}

func (c *compilation[T]) keepByTurn(flag *node, wanted bool) narrowing[T] {
	p := c.plan(task{node: flag}, false)
	wantedFlag := flagOf(wanted)
	return func(w *workspace[T], sets *moveSets) {
		if unionOf(sets[:w.count]) == 0 {
			return
		}
		for i, flag := range p.runForTurns(w)[:w.count] {
			sets[i] &= allMovesIf(flag == wantedFlag)
		}
	}
}

func (c *compilation[T]) keepByLane(flag *node, wanted bool) narrowing[T] {
	if !wanted {
		flag = c.graph.not(flag)
	}
	p := c.plan(task{node: flag, perLane: true}, true)
	return func(w *workspace[T], sets *moveSets) { p.runForMoves(w, sets, (*lanes).keepFlagged) }
}
