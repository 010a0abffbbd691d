package solver

import (
	"slices"

	"fivedice/sim/dice"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/kernel"
)

// A state is a node and an upper total. A node is the open boxes and, where a
// joker makes it matter, whether a yacht was made. A node's upper totals are the
// lanes of its vectors.

// nodeKey is the open boxes, and above them the bit madeYacht.
type nodeKey uint16

const madeYacht nodeKey = 1 << 15

func (k nodeKey) open() yacht.Boxes { return yacht.Boxes(k &^ madeYacht) }

// node places a node in the tables. Upper totals under low are as hopeless for the
// bonus as low is, and those over high have earned it or cannot occur.
type node struct {
	number, firstGroup uint32
	low, high          uint8
}

// lane returns the place of an upper total among the node's.
func (n *node) lane(upper int) int {
	return min(max(upper, int(n.low)), int(n.high)) - int(n.low)
}

func (n *node) lanes() int { return int(n.high-n.low) + 1 }

func (n *node) groups() int { return (n.lanes() + kernel.Lanes - 1) / kernel.Lanes }

// space is the states that can follow a sheet under some rules.
type space struct {
	rules yacht.Rules
	start yacht.Sheet
	// bonusAt is the highest upper total that matters: 0 if none does.
	bonusAt  int
	exact    bool
	yachtBit nodeKey
	nodes    *[1 << 16]node
	levels   [][]nodeKey // by the number of open boxes
	count    int
	groups   int
	stages   []*stage // by rerolls left, from 1 to rules.Rolls, which is the first roll

	// For the hands that are not five alike: each box's distinct points, and which a hand scores.
	points [16][]int
	scores [16][dice.Hands]uint8
}

// detail is how much of a sheet the states tell apart.
type detail int

const (
	openStates  detail = iota // only the open boxes
	bonusStates               // also whatever bears on a bonus
	exactStates               // also every upper total
)

func newSpace(rules yacht.Rules, start yacht.Sheet, d detail) *space {
	bonus := d >= bonusStates
	s := &space{rules: rules, start: start, exact: d == exactStates, nodes: new([1 << 16]node), levels: make([][]nodeKey, start.Open().Len()+1)}
	if bonus && rules.Bonus > 0 {
		s.bonusAt = rules.BonusAt
	}
	if bonus && rules.Joker != yacht.NoJoker {
		s.yachtBit = madeYacht
	}
	for open := range start.Open() + 1 {
		if open&^start.Open() != 0 {
			continue
		}
		s.add(s.key(open, start.YachtMade()))
		if s.yachtBit != 0 && start.Open().Has(yacht.Yacht) && !open.Has(yacht.Yacht) {
			s.add(s.key(open, true))
		}
	}
	s.stages = []*stage{nil}
	for left := 1; left <= rules.Rolls; left++ {
		s.stages = append(s.stages, newStage(left))
	}
	s.listPoints()
	return s
}

func (s *space) key(open yacht.Boxes, yachtMade bool) nodeKey {
	if yachtMade {
		return nodeKey(open) | s.yachtBit
	}
	return nodeKey(open)
}

func (s *space) keyOf(sheet yacht.Sheet) nodeKey { return s.key(sheet.Open(), sheet.YachtMade()) }

func (s *space) add(key nodeKey) {
	n := node{
		number: uint32(s.count), firstGroup: uint32(s.groups),
		low:  uint8(max(0, s.bonusAt-mostFromUpper(key.open())-1)),
		high: uint8(min(s.bonusAt, mostFromUpper(^key.open()))),
	}
	if s.exact {
		n.low, n.high = 0, uint8(mostFromUpper(^key.open()))
	}
	s.nodes[key] = n
	s.levels[key.open().Len()] = append(s.levels[key.open().Len()], key)
	s.count, s.groups = s.count+1, s.groups+n.groups()
}

func mostFromUpper(boxes yacht.Boxes) (most int) {
	for box := range (boxes & yacht.Upper).All() {
		most += 5 * (int(box) + 1)
	}
	return most
}

func isFiveAlike(hand dice.Hand) bool { return hand.Ways() == 1 }

func (s *space) listPoints() {
	for box := range s.rules.Boxes().All() {
		for hand := range dice.Hand(dice.Hands) {
			if isFiveAlike(hand) {
				continue
			}
			points := s.rules.Points(0, hand, box)
			if !slices.Contains(s.points[box], points) {
				s.points[box] = append(s.points[box], points)
			}
			s.scores[box][hand] = uint8(slices.Index(s.points[box], points))
		}
	}
}
