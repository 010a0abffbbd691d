package expression

// program works out one node of a graph, as a list of steps that each fill a column. The
// steps for what does not depend on the move run once for each turn, and the rest for each lane.
type program[T any] struct {
	turnSteps, laneSteps []step[T]
	// table, unless nil, is where the lane steps look values up.
	table *handLookup[T]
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
	l := &w.lanes
	for first := 0; first < w.count; first = l.endTurn {
		l.fill(sets[:w.count], first)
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
	// places says where the result of each task planned so far will be.
	places  map[task]place
	program *program[T]
}

// plan returns the program for a task. It may look up what depends only on the hand and the move.
func (c *compilation[T]) plan(root task, mayUseTables bool) *program[T] {
	result := new(program[T])
	p := &planner[T]{compilation: c, mayUseTables: mayUseTables, places: map[task]place{}, program: result}
	result.result = p.require(root)
	if len(p.tabled) > 0 {
		result.table = c.newHandLookup(p.tabled, true)
	}
	return result
}

// require returns where a task's result will be. The first time, it adds the task's step after those of its inputs.
func (p *planner[T]) require(t task) place {
	if t.node.isConstant() {
		return place{constant: p.constantColumn(t.node.constant)}
	}
	if known, isPlanned := p.places[t]; isPlanned {
		return known
	}
	output := p.program.columns
	p.program.columns++
	p.places[t] = place{index: output}
	s := p.stepOf(t, output)
	if t.perLane {
		p.program.laneSteps = append(p.program.laneSteps, s)
	} else {
		p.program.turnSteps = append(p.program.turnSteps, s)
	}
	return p.places[t]
}

// canLookUp reports whether a task may take its values from a hand table.
func (p *planner[T]) canLookUp(t task) bool {
	hasRoom := p.mayUseTables && p.tabledNodes < maxTabledNodes
	return hasRoom && t.perLane && t.node.isOfHand() && t.node.form != listNode
}

// stepOf plans a task's inputs, and returns the step that works the task out from them.
func (p *planner[T]) stepOf(t task, output int) step[T] {
	n := t.node
	switch {
	case p.canLookUp(t):
		program := p.program
		field := len(p.tabled)
		p.tabled = append(p.tabled, n)
		p.tabledNodes++
		return func(w *workspace[T], count int) { program.table.lookUp(&w.lanes, field, w.columns[output][:count]) }
	case t.perLane && !n.isOfMove():
		return spreadStep[T](output, p.require(task{node: n}))
	case n.form == variableNode && p.variables[n.variable].IsLoss:
		return lossStep[T](output)
	case n.form == variableNode:
		return variableStep(output, &p.variables[n.variable])
	case n.form == listNode:
		return listStep(output, n.variable, &p.variables[n.variable])
	case n.form == elementNode:
		list := n.inputs[0]
		p.require(task{node: list, perLane: list.isOfMove()})
		index := p.require(task{node: n.inputs[1], perLane: t.perLane})
		return elementStep[T](output, list.variable, index, t.perLane && !list.isOfMove())
	}
	// An operation ignores the inputs that it does not have, which stay at the first column.
	var inputs [3]place
	for i, input := range n.inputs {
		if input != nil {
			inputs[i] = p.require(task{node: input, perLane: t.perLane})
		}
	}
	return func(w *workspace[T], count int) {
		n.operation.apply(w.columns[output][:count], w.column(inputs[0]), w.column(inputs[1]), w.column(inputs[2]))
	}
}
