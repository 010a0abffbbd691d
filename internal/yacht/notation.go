package yacht

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// A written turn of Yacht has its rolls, each with all five dice as they then lay, the dice kept
// between one roll and the next, and the box. The keeps may be left out, and so may all but the last dice.

var _ registry.Notation[yacht.Turn] = (*Setup)(nil)

const (
	rollsKey  = "rolls"
	keepsKey  = "keeps"
	boxKey    = "box"
	diceKey   = "dice"
	pointsKey = "points"
)

// TurnKeys implements registry.Notation.
func (s *Setup) TurnKeys() []string { return []string{rollsKey, keepsKey, boxKey, diceKey, pointsKey} }

// SharesThrows implements registry.Notation.
func (s *Setup) SharesThrows() bool { return false }

// ValuesAreToCome implements registry.Notation.
func (s *Setup) ValuesAreToCome() bool { return true }

// EffortForReview implements registry.Notation. Every value is exact, whatever the effort.
func (s *Setup) EffortForReview(map[string]setting.Value) registry.Effort { return registry.Thorough }

// KindOfMistake implements registry.Notation.
func (s *Setup) KindOfMistake(turn *yacht.Turn, played, best sim.Move) string {
	_, kind := classifyMistake(turn, played, best)
	return kind
}

// WriteDown implements registry.Notation.
func (s *Setup) WriteDown(decisions []registry.Decision[yacht.Turn]) []registry.WrittenTurn {
	var turns []registry.WrittenTurn
	var current registry.WrittenTurn
	for _, d := range decisions {
		hand := d.Turn.Hand()
		current.Rolls = append(current.Rolls, hand)
		if !fillsBox(d.Move) {
			current.Keeps = append(current.Keeps, yacht.Keep(hand, d.Move))
			continue
		}
		current.Box = yacht.Box(d.Move).String()
		turns = append(turns, current)
		current = registry.WrittenTurn{}
	}
	return turns
}

// Follower implements registry.Notation.
func (s *Setup) Follower(position map[string]setting.Value) (registry.Follower[yacht.Turn], error) {
	start, err := sheetAt(&s.rules, position)
	return &follower{rules: &s.rules, sheet: start, filledInTurn: map[yacht.Box]int{}, points: map[string]int{}}, err
}

// follower is one player's written game, as far as it has been followed.
type follower struct {
	rules *yacht.Rules
	sheet yacht.Sheet
	// filledInTurn holds the number of the turn in which each box was filled, unless that was before the start.
	filledInTurn map[yacht.Box]int
	// points and extra are a registry.Sheet's Filled and Extra.
	points map[string]int
	extra  int
}

type (
	decision   = registry.Decision[yacht.Turn]
	playedTurn = registry.PlayedTurn[yacht.Turn]
)

// Sheet implements registry.Follower.
func (f *follower) Sheet() registry.Sheet {
	sheet := registry.Sheet{
		Standing: registry.Opponent{Position: positionOf(f.sheet)},
		Score:    f.sheet.Score(),
		Turns:    f.rules.Boxes().Len() - f.sheet.Open().Len(),
		Open:     appendBoxNames(nil, f.sheet.Open()),
		Filled:   maps.Clone(f.points),
		Upper:    f.sheet.Upper(),
		Bonus:    f.bonus(),
		Extra:    f.extra,
	}
	if f.sheet.Open() == 0 {
		sheet.Standing = registry.Opponent{FinalScore: new(sheet.Score)}
	}
	return sheet
}

func (f *follower) bonus() int {
	if f.sheet.Upper() < f.rules.BonusAt {
		return 0
	}
	return f.rules.Bonus
}

// Play implements registry.Follower.
func (f *follower) Play(written *registry.WrittenTurn, index int, isLast bool) (playedTurn, *registry.TurnError) {
	if f.sheet.Open() == 0 {
		return playedTurn{}, registry.FaultAt("", "the game is over, since turn %d filled the last box", index)
	}
	played, fault := f.roll(written)
	switch {
	case fault != nil:
		return played, fault
	case written.Box == "" && !isLast:
		return played, registry.FaultAt("", "it has no box, and only the last turn may be unfinished")
	case written.Box == "" && written.Points != nil:
		return played, registry.FaultAt(pointsKey, "it has points, but no box for them")
	case written.Box == "":
		return played, nil
	case played.Pending == nil:
		return played, registry.FaultAtItem(keepsKey, len(played.Decisions)-1,
			"keep %d has no roll after it; add that roll, or leave the keep out "+
				"(the dice of one keep go together, as in keeps: [55])", len(played.Decisions))
	}
	last := *played.Pending
	last.Move, fault = f.fill(last.Turn, written, index)
	// Some logs repeat the dice of a player who has stopped rolling.
	for i := len(played.Decisions) - 1; i >= 0 && played.Decisions[i].Turn.Hand() == last.Turn.Hand(); i-- {
		if played.Decisions[i].Possible != 0 {
			played.Decisions[i].Possible |= 1 << last.Move
		}
	}
	return playedTurn{Decisions: append(played.Decisions, last), Finished: true}, fault
}

// roll follows a turn up to its box.
func (f *follower) roll(written *registry.WrittenTurn) (played playedTurn, fault *registry.TurnError) {
	if written.Dice != nil {
		if len(written.Rolls)+len(written.Keeps) > 0 {
			return played, registry.FaultAt(diceKey, "dice stands in place of rolls and keeps, where only the last dice are known")
		}
		played.Pending = &decision{Turn: f.rules.Turn(f.sheet, *written.Dice, 0), DiceOnly: f.rules.Rolls > 1}
		return played, nil
	}
	if fault := f.checkCounts(written); fault != nil {
		return played, fault
	}
	rerolls, fault := f.checkKeeps(written)
	if fault != nil {
		return played, fault
	}
	turnAt := func(roll int) yacht.Turn { return f.rules.Turn(f.sheet, written.Rolls[roll], f.rules.Rolls-1-roll) }
	for roll, kept := range written.Keeps[:rerolls] {
		turn := turnAt(roll)
		move, _ := turn.Keeping(kept...) // checkKeeps has found it legal.
		played.Decisions = append(played.Decisions, decision{Turn: turn, Move: move})
	}
	if len(written.Keeps) == 0 {
		for roll, next := range written.Rolls[1:] {
			possible := keepsLeadingTo(written.Rolls[roll], next)
			played.Decisions = append(played.Decisions, decision{Turn: turnAt(roll), Move: possible.First(), Possible: possible})
		}
	}
	if roll := len(played.Decisions); roll < len(written.Rolls) {
		played.Pending = &decision{Turn: turnAt(roll)}
		played.Rerolls = played.Pending.Turn.Rerolls()
	} else {
		played.Kept = slices.Sorted(slices.Values(written.Keeps[roll-1]))
	}
	return played, nil
}

// keepsLeadingTo returns the rerolls of a hand after which the next one can lie on the table.
func keepsLeadingTo(hand, next dice.Hand) (possible sim.Moves) {
	for move := range yacht.Rerolls(hand).All() {
		if registry.Shows(next, yacht.Keep(hand, move)) {
			possible |= 1 << move
		}
	}
	return possible
}

// checkCounts requires a keep between each two rolls, or none at all. One more may follow the last roll.
func (f *follower) checkCounts(written *registry.WrittenTurn) *registry.TurnError {
	rolls := len(written.Rolls)
	keeps := len(written.Keeps)
	switch {
	case rolls == 0:
		return registry.FaultAt(rollsKey, "it needs its rolls, as in rolls: [12556, 23455]")
	case rolls > f.rules.Rolls:
		return registry.FaultAtItem(rollsKey, f.rules.Rolls,
			"it has %d rolls, and these rules allow %d", rolls, f.rules.Rolls)
	case keeps > 0 && keeps < rolls-1:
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
func (f *follower) checkKeeps(written *registry.WrittenTurn) (rerolls int, fault *registry.TurnError) {
	for i, kept := range written.Keeps {
		roll := written.Rolls[i]
		if !registry.Shows(roll, kept) {
			return 0, registry.FaultAtItem(keepsKey, i,
				"cannot keep %s from roll %d, which is %s", joinFaces(kept), i+1, roll)
		}
		hasNextRoll := i+1 < len(written.Rolls)
		if hasNextRoll && !registry.Shows(written.Rolls[i+1], kept) {
			return 0, registry.FaultAtItem(rollsKey, i+1,
				"roll %d is %s, which lacks the kept %s; write all five dice as they lay after the roll",
				i+2, written.Rolls[i+1], joinFaces(kept))
		}
		keepsAll := len(kept) == len(roll.Faces())
		hasKeptAllBefore := rerolls < i
		isLastRoll := i+1 == f.rules.Rolls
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

// fill ends the turn of an index with its written box, and returns that move.
func (f *follower) fill(turn yacht.Turn, written *registry.WrittenTurn, index int) (sim.Move, *registry.TurnError) {
	named := boxesNamed([]string{written.Box})
	if len(named) == 0 || !f.rules.Boxes().Has(named[0]) {
		return 0, registry.FaultAt(boxKey, "the rules %s have no box %s; the open ones are %s",
			f.rules.Name(), written.Box, listBoxes(f.sheet.Open()))
	}
	box := named[0]
	if !turn.Moves().Has(sim.Move(box)) {
		return 0, f.explainClosedBox(turn.Hand(), box)
	}
	points := turn.Points(box)
	if written.Points != nil && *written.Points != points {
		return 0, registry.FaultAt(pointsKey, "under the rules %s, %s in %s scores %d, not %d",
			f.rules.Name(), turn.Hand(), box, points, *written.Points)
	}
	withoutBonus := f.sheet.Score() - f.bonus() + points
	f.sheet = f.rules.Fill(f.sheet, turn.Hand(), box)
	f.extra += f.sheet.Score() - f.bonus() - withoutBonus
	f.points[written.Box] = points
	f.filledInTurn[box] = index + 1
	return sim.Move(box), nil
}

// explainClosedBox says why a hand may not go in one of the rules' boxes.
func (f *follower) explainClosedBox(hand dice.Hand, box yacht.Box) *registry.TurnError {
	open := f.sheet.Open()
	allowed := listBoxes(f.rules.Fillable(open, hand))
	faces := hand.Faces()
	isFiveAlike := hand.Count(faces[0]) == len(faces)
	switch {
	case f.filledInTurn[box] > 0:
		return registry.FaultAt(boxKey, "%s was filled in turn %d; the open boxes are %s",
			box, f.filledInTurn[box], listBoxes(open))
	case !open.Has(box):
		return registry.FaultAt(boxKey, "%s is not open at the start; the open boxes are %s", box, listBoxes(open))
	case isFiveAlike && f.rules.Joker == yacht.ForcedJoker && !open.Has(yacht.Yacht):
		return registry.FaultAt(boxKey, "%s is a joker, and under joker: forced it cannot go in %s, only in %s",
			hand, box, allowed)
	}
	return registry.FaultAt(boxKey, "under these rules %s cannot go in %s, only in %s", hand, box, allowed)
}

func joinFaces(faces []int) string {
	var digits []string
	for _, face := range faces {
		digits = append(digits, strconv.Itoa(face))
	}
	return strings.Join(digits, ",")
}

func listBoxes(boxes yacht.Boxes) string { return strings.Join(appendBoxNames(nil, boxes), ", ") }
