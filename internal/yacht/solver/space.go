package solver

import (
	"context"
	"slices"

	"fivedice/internal/kernel"
	"fivedice/internal/parallel"
	"fivedice/internal/progress"
	"fivedice/sim/yacht"
)

// The state space.
//
// A state is a node and an upper total. A node is a set of open boxes and, where a joker rule makes it
// matter, whether a yacht was made. A level is all the nodes with the same number of open boxes. A turn
// leads from one level to the next lower, so the nodes of a level can be worked out in parallel.
//
// The states of one node have the same moves and score the same points. They differ only in the values
// of the states to which they lead. So eight consecutive upper totals, called a group, are worked out
// together as the lanes of a vector. A turn adds the same to the upper total of each, so the values
// that a group needs from the next level are consecutive too, and one load fetches them.
//
// Upper totals that play alike share a state. All those from which the bonus is out of reach do, and
// so do all those that have earned it.

const (
	diceInHand = 5
	dieFaces   = 6
	// mostUpperGain is the most that a turn adds to the upper total.
	mostUpperGain = diceInHand * dieFaces

	// boxSlots is the length of an array by box. It is a power of two, so that a hot loop can spare
	// the bounds check by taking its index modulo boxSlots.
	boxSlots = 16
)

// nodeKey identifies a node. It has the bits of the open boxes, and above them yachtMadeBit.
type nodeKey uint16

const (
	yachtMadeBit nodeKey = 1 << 15
	nodeKeys             = 1 << 16
)

func (k nodeKey) open() yacht.Boxes { return yacht.Boxes(k &^ yachtMadeBit) }

func (k nodeKey) yachtMade() bool { return k&yachtMadeBit != 0 }

// node says which states a node has, and where they are stored.
type node struct {
	// index counts the nodes before this one, and firstGroup their groups.
	index, firstGroup uint32
	// The node has a state for each upper total from lowUpper to highUpper. Lower totals are as far out
	// of reach of the bonus as lowUpper is. Higher ones have earned it, or cannot occur.
	lowUpper, highUpper uint8
}

// stateOf returns the index, among the node's states, of the one that stands for an upper total.
func (n *node) stateOf(upper int) int { return n.representative(upper) - int(n.lowUpper) }

// representative returns the upper total of that state.
func (n *node) representative(upper int) int {
	return min(max(upper, int(n.lowUpper)), int(n.highUpper))
}

// upperOf returns the upper total of one of the node's states.
func (n *node) upperOf(state int) int { return int(n.lowUpper) + state }

func (n *node) stateCount() int { return int(n.highUpper-n.lowUpper) + 1 }

func (n *node) groupCount() int { return (n.stateCount() + kernel.Lanes - 1) / kernel.Lanes }

// detail is how much of a sheet the states tell apart.
type detail int

const (
	openBoxesOnly   detail = iota // one state for each set of open boxes
	bonusProgress                 // also whatever bears on a bonus
	everyUpperTotal               // also every upper total, for a player that may read it
)

// stateSpace is the states that can follow a sheet, and what is needed to work out a turn in any of them.
type stateSpace struct {
	rules  yacht.Rules
	start  yacht.Sheet
	detail detail
	// bonusAt is the upper total that earns the bonus, or 0 if there is none or the states ignore it.
	bonusAt int
	// yachtBit is yachtMadeBit if the nodes tell whether a yacht was made, and otherwise 0.
	yachtBit nodeKey

	nodes      *[nodeKeys]node // by key
	levels     [][]nodeKey     // by the number of open boxes
	nodeCount  int
	groupCount int

	// plans is by rerolls left, from 1. The turn's first roll counts as a reroll of all five dice,
	// and so has the last plan, at rules.Rolls.
	plans   []*rerollPlan
	inPlace *rerollPlan
	scoring scoring
}

func newStateSpace(rules yacht.Rules, start yacht.Sheet, detail detail) *stateSpace {
	s := &stateSpace{
		rules:  rules,
		start:  start,
		detail: detail,
		nodes:  new([nodeKeys]node),
		levels: make([][]nodeKey, start.Open().Len()+1),
		plans:  make([]*rerollPlan, rules.Rolls+1),
	}
	if detail != openBoxesOnly && rules.Bonus > 0 {
		s.bonusAt = rules.BonusAt
	}
	// In order, the yacht box is filled last, so no joker follows it.
	if detail != openBoxesOnly && s.hasJokers() && !rules.InOrder {
		s.yachtBit = yachtMadeBit
	}
	s.addNodes()
	for rerollsLeft := 1; rerollsLeft <= rules.Rolls; rerollsLeft++ {
		s.plans[rerollsLeft] = newRerollPlan(rerollsLeft)
	}
	s.inPlace = newInPlacePlan()
	s.scoring.load(&s.rules)
	return s
}

// fillable returns the open boxes in which a turn can end. Only a forced joker has fewer to choose from.
func (s *stateSpace) fillable(open yacht.Boxes) yacht.Boxes {
	return s.rules.Fillable(open, ordinaryHand)
}

// setsOfOpenBoxes returns every set of boxes that a game from a sheet can have open. The empty set is first.
func setsOfOpenBoxes(rules *yacht.Rules, start yacht.Sheet) []yacht.Boxes {
	var sets []yacht.Boxes
	if rules.InOrder {
		for open := start.Open(); open != noBoxes; open &^= rules.Fillable(open, ordinaryHand) {
			sets = append(sets, open)
		}
		sets = append(sets, noBoxes)
		slices.Reverse(sets)
		return sets
	}
	for open := range start.Open() + 1 {
		if open&^start.Open() == 0 {
			sets = append(sets, open)
		}
	}
	return sets
}

// addNodes adds the nodes of every set of boxes that a game can have open.
func (s *stateSpace) addNodes() {
	openAtStart := s.start.Open()
	for _, open := range setsOfOpenBoxes(&s.rules, s.start) {
		s.addNode(s.key(open, s.start.YachtMade()))
		yachtBoxFilledSince := openAtStart.Has(yacht.Yacht) && !open.Has(yacht.Yacht)
		if s.yachtBit != 0 && yachtBoxFilledSince {
			s.addNode(s.key(open, true))
		}
	}
}

func (s *stateSpace) addNode(key nodeKey) {
	n := s.statesWith(key.open())
	n.index = uint32(s.nodeCount)
	n.firstGroup = uint32(s.groupCount)
	s.nodes[key] = n
	level := key.open().Len()
	s.levels[level] = append(s.levels[level], key)
	s.nodeCount++
	s.groupCount += n.groupCount()
}

// statesWith returns a node with the states for some open boxes, but with no place of its own. Only the
// upper boxes make a difference.
func (s *stateSpace) statesWith(open yacht.Boxes) node {
	mostSoFar := mostUpperPoints(yacht.Upper &^ open)
	if s.detail == everyUpperTotal {
		return node{highUpper: uint8(mostSoFar)}
	}
	highestOutOfReach := s.bonusAt - mostUpperPoints(open) - 1
	return node{lowUpper: uint8(max(0, highestOutOfReach)), highUpper: uint8(min(s.bonusAt, mostSoFar))}
}

// highestUpper returns the highest upper total that the states tell from those below it.
func (s *stateSpace) highestUpper() int {
	if s.detail == everyUpperTotal {
		return mostUpperPoints(yacht.Upper)
	}
	return s.bonusAt
}

// hasNode reports whether a game from the start can come to a node.
func (s *stateSpace) hasNode(key nodeKey) bool {
	// A missing node has the index 0, as does the first one, which has no box open.
	return s.nodes[key].index > 0 || key == s.levels[0][0]
}

// openGroups returns the number of groups with a box open, by which the progress of a pass is measured.
func (s *stateSpace) openGroups() int64 {
	groups := s.groupCount
	for _, key := range s.levels[0] {
		groups -= s.nodes[key].groupCount()
	}
	return int64(groups)
}

// key returns a node's key. It drops yachtMade if the nodes do not tell that apart.
func (s *stateSpace) key(open yacht.Boxes, yachtMade bool) nodeKey {
	// Whether a game has made its yacht is unpredictable. In this form the test needs no jump.
	var made nodeKey
	if yachtMade {
		made = 1
	}
	return nodeKey(open) | made*s.yachtBit
}

func (s *stateSpace) keyOf(sheet yacht.Sheet) nodeKey { return s.key(sheet.Open(), sheet.YachtMade()) }

// keyAfter returns the node to which writing some points in a box leads.
func (s *stateSpace) keyAfter(key nodeKey, box yacht.Box, points int) nodeKey {
	next := key &^ (1 << (box % boxSlots))
	if box == yacht.Yacht && points > 0 {
		next |= s.yachtBit
	}
	return next
}

// bonusFor returns the bonus that an upper total earns. It is 0 if the states ignore the bonus.
func (s *stateSpace) bonusFor(upper int) int {
	if s.bonusAt > 0 && upper >= s.bonusAt {
		return s.rules.Bonus
	}
	return 0
}

// scoreWithoutBonus returns a sheet's score, less the upper bonus if it has earned that.
func (s *stateSpace) scoreWithoutBonus(sheet yacht.Sheet) int {
	return sheet.Score() - s.bonusFor(sheet.Upper())
}

// mostUpperPoints returns the most that some boxes can add to the upper total.
func mostUpperPoints(boxes yacht.Boxes) int {
	most := 0
	for box := range (boxes & yacht.Upper).All() {
		face := int(box-yacht.Ones) + 1
		most += diceInHand * face
	}
	return most
}

// stateIndex returns the place of a state in a list of groupCount*kernel.Lanes, which has room for them all.
func (s *stateSpace) stateIndex(key nodeKey, upper int) int {
	n := &s.nodes[key]
	return int(n.firstGroup)*kernel.Lanes + n.stateOf(upper)
}

// workBackwards calls solveNode for each node with a box open, once the level below is done. The nodes of a level
// are shared among goroutines, each with scratch memory of its own. The only error is the context's.
func workBackwards[Scratch any](
	ctx context.Context, s *stateSpace, title string, newScratch func() Scratch, solveNode func(Scratch, nodeKey),
) error {
	task := progress.Start(ctx, title, s.openGroups())
	workers := parallel.NewWorkers(newScratch)
	for _, level := range s.levels[1:] {
		err := workers.Each(ctx, len(level), func(scratch Scratch, i int) {
			solveNode(scratch, level[i])
			task.Add(int64(s.nodes[level[i]].groupCount()))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// hasJokers reports whether five alike can count otherwise once the yacht box is filled.
func (s *stateSpace) hasJokers() bool {
	return s.rules.Joker != yacht.NoJoker || s.rules.ExtraYachtPoints > 0
}
