package express

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/express/endgame"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim"
	"fivedice/sim/express"
)

// A written turn of Express has the throw, the fifth die and the two sums. The sums leave only one die
// over, so the fifth die may be left out. Where it is written, it has to agree with them.

var _ registry.Notation[express.Turn] = (*Setup)(nil)

const (
	diceKey  = "dice"
	fifthKey = "fifth"
	sumsKey  = "sums"
	stopKey  = "stop"
)

// TurnKeys implements registry.Notation.
func (s *Setup) TurnKeys() []string { return []string{diceKey, fifthKey, sumsKey, stopKey} }

// SharesThrows implements registry.Notation.
func (s *Setup) SharesThrows() bool { return true }

// ValuesAreToCome implements registry.Notation. Express's values are expected final scores already.
func (s *Setup) ValuesAreToCome() bool { return false }

// EffortForReview implements registry.Notation. A game whose start can be solved is solved throughout, so
// that its review is exact. In any other, solving the furthest positions would take long for little gain.
func (s *Setup) EffortForReview(position map[string]setting.Value) registry.Effort {
	if start, err := sheetAt(&s.rules, position); err == nil && endgame.Check(&s.rules, &start) == nil {
		return registry.Thorough
	}
	return registry.Quick
}

// KindOfMistake implements registry.Notation.
func (s *Setup) KindOfMistake(turn *express.Turn, played, best sim.Move) string {
	_, kind := classifyMistake(turn, played, best)
	return kind
}

// WriteDown implements registry.Notation.
func (s *Setup) WriteDown(decisions []registry.Decision[express.Turn]) []registry.WrittenTurn {
	var turns []registry.WrittenTurn
	for _, decision := range decisions {
		split := decision.Turn.Split(decision.Move)
		turns = append(turns, registry.WrittenTurn{
			Dice:  new(decision.Turn.Hand()),
			Fifth: split.Fifth(),
			Free:  decision.Turn.Free(),
			Sums:  []int{split.Low(), split.High()},
			Stop:  decision.Move >= express.Stop,
		})
	}
	return turns
}

// Follower implements registry.Notation.
func (s *Setup) Follower(position map[string]setting.Value) (registry.Follower[express.Turn], error) {
	start, err := sheetAt(&s.rules, position)
	return &follower{rules: &s.rules, sheet: start}, err
}

// follower is one player's written game, as far as it has been followed.
type follower struct {
	rules *express.Rules
	sheet express.Sheet
}

// Sheet implements registry.Follower.
func (f *follower) Sheet() registry.Sheet {
	rows := rowMarksOf(&f.sheet)
	fifth := fifthMarksOf(&f.sheet)
	sheet := registry.Sheet{Standing: standingOf(&f.sheet), Score: f.sheet.Score(), Rows: rows[:], Fifth: fifth[:]}
	sheet.Turns = leastThrows(&f.sheet)
	for row, marks := range rows {
		sheet.RowScores = append(sheet.RowScores, f.rules.RowScore(lowestSum+row, marks))
	}
	return sheet
}

// leastThrows returns the fewest throws that can have made a sheet's marks.
func leastThrows(sheet *express.Sheet) int {
	rowMarks := 0
	for _, marks := range rowMarksOf(sheet) {
		rowMarks += marks
	}
	return max((rowMarks+1)/2, sheet.FifthMarks())
}

// Play implements registry.Follower.
func (f *follower) Play(
	written *registry.WrittenTurn, index int, isLast bool,
) (played registry.PlayedTurn[express.Turn], fault *registry.TurnError) {
	switch {
	case f.sheet.Over():
		return played, registry.FaultAt("", "the game is over, since %s", f.howItEnded(index))
	case written.Dice == nil:
		return played, registry.FaultAt(diceKey, "it needs its dice, as in dice: 12446")
	case written.Stop && !f.rules.MayStop:
		return played, registry.FaultAt(stopKey, "nobody may stop by choice, unless the rules have may_stop: true")
	case !registry.Shows(*written.Dice, written.Paired):
		return played, registry.FaultAt(sumsKey, "the throw %s lacks some of the paired dice %s",
			written.Dice, listFaces(written.Paired, ","))
	}
	turn := f.rules.Turn(f.sheet, *written.Dice)
	if fault := checkWrittenFifth(&turn, written); fault != nil {
		return played, fault
	}
	if len(written.Sums) == 0 {
		switch {
		case !isLast:
			return played, registry.FaultAt(sumsKey, "it has no sums, and only the last turn may be unfinished")
		case written.Stop:
			return played, registry.FaultAt(stopKey, "a player stops after a move, so this turn needs its sums")
		}
		played.Pending = &registry.Decision[express.Turn]{Turn: turn}
		return played, nil
	}

	move, fault := moveWithSums(&turn, written)
	if fault != nil {
		return played, fault
	}
	if written.Stop {
		move += express.Stop
	}
	f.sheet = turn.After(move)
	played.Decisions = []registry.Decision[express.Turn]{{Turn: turn, Move: move}}
	played.Finished = true
	return played, nil
}

func (f *follower) howItEnded(lastTurn int) string {
	for face := 1; face <= faces; face++ {
		if f.sheet.Fifth(face) == f.rules.Track {
			return fmt.Sprintf("turn %d filled the track of fifth die %d", lastTurn, face)
		}
	}
	return fmt.Sprintf("the player stopped in turn %d", lastTurn)
}

// checkWrittenFifth requires that what a turn says of its fifth die, if anything, is allowed.
func checkWrittenFifth(turn *express.Turn, written *registry.WrittenTurn) *registry.TurnError {
	allowed := facesToSetAside(turn)
	switch {
	case written.Free && !turn.Free() && turn.Sheet().InUse().Len() < express.FifthFaces:
		return registry.FaultAt(fifthKey, "no throw is free until %d faces are in use as fifth dice",
			express.FifthFaces)
	case written.Free && !turn.Free():
		return registry.FaultAt(fifthKey, "the throw %s is not free: %s", turn.Hand(), explainFifthDice(turn))
	case written.Fifth == 0 || slices.Contains(allowed, written.Fifth):
		return nil
	case turn.Hand().Count(written.Fifth) == 0:
		return registry.FaultAt(fifthKey, "the throw %s has no %d to set aside", turn.Hand(), written.Fifth)
	}
	return registry.FaultAt(fifthKey, "%d cannot be the fifth die: %s", written.Fifth, explainFifthDice(turn))
}

// moveWithSums returns the move that makes a turn's written sums and plays on.
// The written fifth die must have passed checkWrittenFifth.
func moveWithSums(turn *express.Turn, written *registry.WrittenTurn) (sim.Move, *registry.TurnError) {
	const sumsPerMove = 2
	if len(written.Sums) != sumsPerMove {
		return 0, registry.FaultAt(sumsKey,
			"a move makes two sums, but this turn has %d; write them as in sums: [7, 8]", len(written.Sums))
	}
	low := slices.Min(written.Sums)
	high := slices.Max(written.Sums)
	var possible []string
	for move := range (turn.Moves() & express.PlayOn).All() {
		if written.Fifth != 0 && turn.Aside(move) != written.Fifth {
			continue
		}
		split := turn.Split(move)
		if split.Low() == low && split.High() == high {
			return move, nil
		}
		possible = append(possible, fmt.Sprintf("%d and %d", split.Low(), split.High()))
	}

	if written.Fifth != 0 {
		return 0, registry.FaultAt(sumsKey, "with the %d set aside, the throw %s cannot make %d and %d, only %s",
			written.Fifth, turn.Hand(), low, high, strings.Join(possible, ", or "))
	}
	// On an empty sheet, every split of the throw is legal.
	unrestricted := turn.At(express.Sheet{}, turn.Hand())
	for move := range unrestricted.Moves().All() {
		split := unrestricted.Split(move)
		if split.Low() == low && split.High() == high {
			return 0, registry.FaultAt(sumsKey, "%d and %d leave a %d, which cannot be the fifth die: %s",
				low, high, split.Fifth(), explainFifthDice(turn))
		}
	}
	return 0, registry.FaultAt(sumsKey, "no two pairs of the throw %s make %d and %d", turn.Hand(), low, high)
}

// facesToSetAside returns the faces that a turn's moves set aside, from low to high.
func facesToSetAside(turn *express.Turn) []int {
	var aside []int
	for move := range (turn.Moves() & express.PlayOn).All() {
		aside = append(aside, turn.Aside(move))
	}
	return slices.Compact(aside)
}

// explainFifthDice gives the rule that keeps some of a throw's dice from being its fifth.
func explainFifthDice(turn *express.Turn) string {
	inUse := appendFacesInUse(nil, turn.Sheet())
	allowed := listFaces(facesToSetAside(turn), " or ")
	if len(inUse) == express.FifthFaces {
		return fmt.Sprintf("the faces in use are %s, so it must be %s", listFaces(inUse, ", "), allowed)
	}
	return fmt.Sprintf("under the rules %s it must be a new face, %s, until %d are in use",
		turn.Rules().Name(), allowed, express.FifthFaces)
}

func listFaces(list []int, separator string) string {
	var digits []string
	for _, face := range list {
		digits = append(digits, strconv.Itoa(face))
	}
	return strings.Join(digits, separator)
}
