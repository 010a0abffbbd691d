package yacht

import (
	"strconv"
	"strings"

	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// A written turn of Yacht has its rolls, each with all five dice as they then lay, the dice kept
// between one roll and the next, and the box.

var _ registry.Notation[yacht.Turn] = (*Setup)(nil)

const (
	rollsKey = "rolls"
	keepsKey = "keeps"
	boxKey   = "box"
)

// TurnKeys implements registry.Notation.
func (s *Setup) TurnKeys() []string { return []string{rollsKey, keepsKey, boxKey} }

// ScoreBesideValues implements registry.Notation. Yacht's values are the points still to come.
func (s *Setup) ScoreBesideValues(turn *yacht.Turn) int {
	if turn == nil {
		return s.start.Score()
	}
	return turn.Sheet().Score()
}

// EffortForReview implements registry.Notation. Every value is exact, whatever the effort.
func (s *Setup) EffortForReview() registry.Effort { return registry.Thorough }

// WriteDown implements registry.Notation.
func (s *Setup) WriteDown(decisions []registry.Decision[yacht.Turn]) []registry.WrittenTurn {
	var turns []registry.WrittenTurn
	var current registry.WrittenTurn
	for _, decision := range decisions {
		hand := decision.Turn.Hand()
		current.Rolls = append(current.Rolls, hand)
		if !fillsBox(decision.Move) {
			current.Keeps = append(current.Keeps, yacht.Keep(hand, decision.Move))
			continue
		}
		current.Box = yacht.Box(decision.Move).String()
		turns = append(turns, current)
		current = registry.WrittenTurn{}
	}
	return turns
}

// Follow implements registry.Notation.
func (s *Setup) Follow(turns []registry.WrittenTurn) (*registry.History[yacht.Turn], error) {
	game := writtenGame{rules: &s.rules, sheet: s.start, filledInTurn: map[yacht.Box]int{}}
	for i := range turns {
		game.turnIndex = i
		isLast := i == len(turns)-1
		if fault := game.playTurn(&turns[i], isLast); fault != nil {
			fault.Turn = i + 1
			return nil, fault
		}
	}
	game.history.Score = game.sheet.Score()
	game.history.Over = game.sheet.Open() == 0
	return &game.history, nil
}

// writtenGame is a written game, as far as it has been followed.
type writtenGame struct {
	rules     *yacht.Rules
	sheet     yacht.Sheet
	turnIndex int
	// filledInTurn holds the number of the turn in which each box was filled, unless that was before the start.
	filledInTurn map[yacht.Box]int
	history      registry.History[yacht.Turn]
}

func (g *writtenGame) playTurn(written *registry.WrittenTurn, isLast bool) *registry.TurnError {
	if g.sheet.Open() == 0 {
		return registry.FaultAt("", "the game is over, since turn %d filled the last box", g.turnIndex)
	}
	if fault := g.checkCounts(written); fault != nil {
		return fault
	}
	rerolls, fault := g.checkKeeps(written)
	if fault != nil {
		return fault
	}
	turnAt := func(roll int) yacht.Turn {
		return g.rules.Turn(g.sheet, written.Rolls[roll], g.rules.Rolls-1-roll)
	}
	for roll, kept := range written.Keeps[:rerolls] {
		turn := turnAt(roll)
		move, _ := turn.Keeping(kept...) // checkKeeps has found it legal.
		g.record(turn, move)
	}

	awaitsRoll := rerolls == len(written.Rolls)
	switch {
	case written.Box == "" && !isLast:
		return registry.FaultAt("", "it has no box, and only the last turn may be unfinished")
	case written.Box != "" && awaitsRoll:
		return registry.FaultAtItem(keepsKey, rerolls-1,
			"keep %d has no roll after it; add that roll, or leave the keep out "+
				"(the dice of one keep go together, as in keeps: [55])", rerolls)
	case written.Box != "":
		return g.fill(turnAt(rerolls), written.Box)
	case !awaitsRoll:
		g.history.Pending = new(turnAt(rerolls))
	}
	return nil
}

func (g *writtenGame) record(turn yacht.Turn, move sim.Move) {
	decision := registry.Decision[yacht.Turn]{Turn: turn, Move: move, Written: g.turnIndex}
	g.history.Decisions = append(g.history.Decisions, decision)
}

// checkCounts requires a keep between each two rolls. One more may follow the last roll.
func (g *writtenGame) checkCounts(written *registry.WrittenTurn) *registry.TurnError {
	rolls := len(written.Rolls)
	keeps := len(written.Keeps)
	switch {
	case rolls == 0:
		return registry.FaultAt(rollsKey, "it needs its rolls, as in rolls: [12556, 23455]")
	case rolls > g.rules.Rolls:
		return registry.FaultAtItem(rollsKey, g.rules.Rolls,
			"it has %d rolls, and these rules allow %d", rolls, g.rules.Rolls)
	case keeps < rolls-1:
		return registry.FaultAt(keepsKey,
			"keeps does not say which dice were kept from roll %d; if all five were rerolled, write none", keeps+1)
	case keeps > rolls:
		return registry.FaultAtItem(keepsKey, rolls,
			"it has more keeps (%d) than rolls (%d); the dice of one keep go together, as in keeps: [55]",
			keeps, rolls)
	}
	return nil
}

// checkKeeps requires that each keep comes from its roll, and shows again in the next one. It returns how many
// of the keeps are rerolls. Any after those keep all five dice, which is how some people write that they stopped.
func (g *writtenGame) checkKeeps(written *registry.WrittenTurn) (rerolls int, fault *registry.TurnError) {
	for i, kept := range written.Keeps {
		roll := written.Rolls[i]
		if !shows(roll, kept) {
			return 0, registry.FaultAtItem(keepsKey, i,
				"cannot keep %s from roll %d, which is %s", joinFaces(kept), i+1, roll)
		}
		hasNextRoll := i+1 < len(written.Rolls)
		if hasNextRoll && !shows(written.Rolls[i+1], kept) {
			return 0, registry.FaultAtItem(rollsKey, i+1,
				"roll %d is %s, which lacks the kept %s; write all five dice as they lay after the roll",
				i+2, written.Rolls[i+1], joinFaces(kept))
		}
		keepsAll := len(kept) == len(roll.Faces())
		hasKeptAllBefore := rerolls < i
		isLastRoll := i+1 == g.rules.Rolls
		switch {
		case keepsAll:
			// That is no reroll, and is allowed after any roll.
		case hasKeptAllBefore:
			return 0, registry.FaultAtItem(keepsKey, i,
				"keeping all five dice of roll %d ended the rolling, so none can be rerolled after it", rerolls+1)
		case isLastRoll:
			return 0, registry.FaultAtItem(keepsKey, i,
				"roll %d is the last that these rules allow, so no keep follows it", i+1)
		default:
			rerolls++
		}
	}
	return rerolls, nil
}

// fill ends a turn with the box of a name.
func (g *writtenGame) fill(turn yacht.Turn, name string) *registry.TurnError {
	named := boxesNamed([]string{name})
	if len(named) == 0 || !g.rules.Boxes().Has(named[0]) {
		return registry.FaultAt(boxKey, "the rules %s have no box %s; the open ones are %s",
			g.rules.Name(), name, listBoxes(g.sheet.Open()))
	}
	box := named[0]
	if !turn.Moves().Has(sim.Move(box)) {
		return g.explainClosedBox(turn.Hand(), box)
	}
	g.record(turn, sim.Move(box))
	g.sheet = g.rules.Fill(g.sheet, turn.Hand(), box)
	g.filledInTurn[box] = g.turnIndex + 1
	return nil
}

// explainClosedBox says why a hand may not go in one of the rules' boxes.
func (g *writtenGame) explainClosedBox(hand dice.Hand, box yacht.Box) *registry.TurnError {
	open := g.sheet.Open()
	allowed := listBoxes(g.rules.Fillable(open, hand))
	faces := hand.Faces()
	isFiveAlike := hand.Count(faces[0]) == len(faces)
	switch {
	case g.filledInTurn[box] > 0:
		return registry.FaultAt(boxKey, "%s was filled in turn %d; the open boxes are %s",
			box, g.filledInTurn[box], listBoxes(open))
	case !open.Has(box):
		return registry.FaultAt(boxKey, "%s is not open at the start; the open boxes are %s", box, listBoxes(open))
	case isFiveAlike && g.rules.Joker == yacht.ForcedJoker && !open.Has(yacht.Yacht):
		return registry.FaultAt(boxKey, "%s is a joker, and under joker: forced it cannot go in %s, only in %s",
			hand, box, allowed)
	}
	return registry.FaultAt(boxKey, "under these rules %s cannot go in %s, only in %s", hand, box, allowed)
}

// shows reports whether a hand has a die for each of some faces.
func shows(hand dice.Hand, faces []int) bool {
	needed := map[int]int{}
	for _, face := range faces {
		needed[face]++
		if needed[face] > hand.Count(face) {
			return false
		}
	}
	return true
}

func joinFaces(faces []int) string {
	var digits []string
	for _, face := range faces {
		digits = append(digits, strconv.Itoa(face))
	}
	return strings.Join(digits, ",")
}

func listBoxes(boxes yacht.Boxes) string { return strings.Join(appendBoxNames(nil, boxes), ", ") }
