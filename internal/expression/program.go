package expression

import "slices"

// program works out one node of a graph, as a list of steps that each fill a column. The
// steps for what does not depend on the move run once for each turn, and the rest for each lane.
type program[T any] struct {
	turnSteps, laneSteps []step[T]
	// table, unless nil, is where the lane steps look values up.
	table *handTable[T]
	// columns is how many of the workspace's columns the steps use, and result where they leave the node.
	columns int
	result  place
}

// place is where a column is: among the constants, or else in the workspace.
type place struct {
	constant *column
	index    int
}

func (w *workspace[T]) column(p place) *column {
	if p.constant != nil {
		return p.constant
	}
	return w.columns[p.index]
}

// runForTurns returns the result of a program that was planned for turns.
func (p *program[T]) runForTurns(w *workspace[T]) *column {
	w.columns = grown(w.columns, p.columns)
	for _, step := range p.turnSteps {
		step(w, w.count)
	}
	return w.column(p.result)
}

// runForMoves runs a program that was planned for lanes. It passes each run of lanes to use,
// with the results. That may change the sets of those lanes' turns.
func (p *program[T]) runForMoves(w *workspace[T], sets *moveSets, use func(*lanes, *column, *moveSets)) {
	if unionOf(sets[:w.count]) == 0 {
		return
	}
	if p.table != nil {
		p.table.learn(w, sets)
	}
	results := p.runForTurns(w)
	for l := range w.lanes.layOut(sets[:w.count]) {
		if p.table != nil {
			p.table.findRows(w)
		}
		for _, step := range p.laneSteps {
			step(w, l.count)
		}
		use(l, results, sets)
	}
}

// task is a column that a program needs: a node's value for each turn, or for each lane.
type task struct {
	node    *node
	perLane bool
}

// planner makes one program.
type planner[T any] struct {
	*compilation[T]
	mayUseTables bool
	// tabled lists the nodes that lanes look up, in the order of a row of the hand table.
	tabled []*node
	// order has each task after its inputs, and uses counts the tasks that have still to read it.
	order  []task
	inputs map[task][]task
	uses   map[task]int
	places map[task]place
}

// plan returns the program for a task. It may look up what depends only on the hand and the move.
func (c *compilation[T]) plan(root task, mayUseTables bool) *program[T] {
	p := &planner[T]{
		compilation:  c,
		mayUseTables: mayUseTables,
		inputs:       map[task][]task{},
		uses:         map[task]int{},
		places:       map[task]place{},
	}
	p.require(root)

	result := new(program[T])
	if len(p.tabled) > 0 {
		result.table = c.newHandTable(p.tabled, true)
	}
	// A column is used again after its last reader, so that few are in the cache at once.
	var freeColumns []int
	for _, perLane := range []bool{false, true} {
		for _, t := range p.order {
			if t.perLane != perLane {
				continue
			}
			freeColumns = append(freeColumns, p.release(t)...)
			if len(freeColumns) == 0 {
				freeColumns = append(freeColumns, result.columns)
				result.columns++
			}
			p.places[t] = place{index: freeColumns[len(freeColumns)-1]}
			freeColumns = freeColumns[:len(freeColumns)-1]
			p.addStep(result, t)
		}
	}
	result.result = p.places[root]
	return result
}

// release counts a task's inputs as read, and returns the columns that nothing will read after it.
func (p *planner[T]) release(t task) (freed []int) {
	for _, input := range p.inputs[t] {
		// The lane steps run many times, so a turn's column that they read is never freed.
		if input.perLane != t.perLane || input.node.isConstant() {
			continue
		}
		p.uses[input]--
		if p.uses[input] == 0 {
			freed = append(freed, p.places[input].index)
		}
	}
	return freed
}

// require counts one more use of a task. The first time, it puts it in order after its inputs.
func (p *planner[T]) require(t task) {
	p.uses[t]++
	if p.uses[t] > 1 {
		return
	}
	if t.node.isConstant() {
		p.places[t] = place{constant: p.constantColumn(t.node.constant)}
		return
	}
	switch {
	case p.canLookUp(t):
		p.tabled = append(p.tabled, t.node)
		p.tabledNodes++
	case t.isSpread():
		p.inputs[t] = []task{{node: t.node}}
	case t.node.form == elementNode:
		list := t.node.inputs[0]
		p.inputs[t] = []task{{node: list, perLane: list.isOfMove()}, {node: t.node.inputs[1], perLane: t.perLane}}
	default:
		for _, input := range t.node.inputs {
			if input != nil {
				p.inputs[t] = append(p.inputs[t], task{node: input, perLane: t.perLane})
			}
		}
	}
	for _, input := range p.inputs[t] {
		p.require(input)
	}
	p.order = append(p.order, t)
}

// isSpread reports whether a task only copies each turn's value to its lanes.
func (t task) isSpread() bool { return t.perLane && !t.node.isOfMove() }

// canLookUp reports whether a task may take its values from a hand table.
func (p *planner[T]) canLookUp(t task) bool {
	hasRoom := p.mayUseTables && p.tabledNodes < maxTabledNodes
	return hasRoom && t.perLane && t.node.isOfHand() && t.node.form != listNode
}

func (p *planner[T]) addStep(to *program[T], t task) {
	output := p.places[t].index
	// An operation ignores the inputs that it does not have, but they must be somewhere.
	inputs := [3]place{{index: output}, {index: output}, {index: output}}
	for i, input := range p.inputs[t] {
		inputs[i] = p.places[input]
	}
	field := slices.Index(p.tabled, t.node)
	var s step[T]
	switch {
	case t.perLane && field >= 0:
		s = func(w *workspace[T], count int) { to.table.lookUp(&w.lanes, field, w.columns[output][:count]) }
	case t.isSpread():
		s = spreadStep[T](output, inputs[0])
	case t.node.form == variableNode && p.variables[t.node.variable].IsLoss:
		s = lossStep[T](output)
	case t.node.form == variableNode:
		s = variableStep(output, &p.variables[t.node.variable])
	case t.node.form == listNode:
		s = listStep(output, t.node.variable, &p.variables[t.node.variable])
	case t.node.form == elementNode:
		list := t.node.inputs[0]
		s = elementStep[T](output, list.variable, inputs[1], t.perLane && !list.isOfMove())
	default:
		apply := t.node.operation.apply
		s = func(w *workspace[T], count int) {
			apply(w.columns[output][:count], w.column(inputs[0]), w.column(inputs[1]), w.column(inputs[2]))
		}
	}
	if t.perLane {
		to.laneSteps = append(to.laneSteps, s)
	} else {
		to.turnSteps = append(to.turnSteps, s)
	}
}
