package yacht

import (
	"errors"
	"fmt"

	"fivedice/sim/dice"
)

// Sheet returns the sheet of a game in progress, or says why no game could have left it so.
// upper is the total of the upper boxes, and score includes any bonus. The score is checked
// only against the least and the most that the filled boxes can hold.
// The rules must pass Check.
func (r *Rules) Sheet(open Boxes, upper, score int, yachtMade bool) (Sheet, error) {
	if r.preset == nil {
		return Sheet{}, r.Check()
	}
	if err := r.checkOpen(open, yachtMade); err != nil {
		return Sheet{}, err
	}
	filled := r.Boxes() &^ open
	if err := checkUpper(filled&Upper, upper); err != nil {
		return Sheet{}, err
	}
	least := r.LeastScore(upper, yachtMade)
	if score < least {
		return Sheet{}, fmt.Errorf("the score is %d, but the upper total, its bonus and the yacht come to %d",
			score, least)
	}
	most := least + r.mostAboveLeast(filled, yachtMade)
	if score > most {
		return Sheet{}, fmt.Errorf("the score is %d, but the filled boxes hold at most %d", score, most)
	}
	return newSheet(open, upper, score, yachtMade), nil
}

// LeastScore returns the lowest score that a sheet with this upper total can show: the total,
// its bonus if it earns one, and the yacht's points if one has been made.
func (r *Rules) LeastScore(upper int, yachtMade bool) int {
	score := upper
	if upper >= r.BonusAt {
		score += r.Bonus
	}
	if yachtMade {
		score += r.YachtPoints
	}
	return score
}

func (r *Rules) checkOpen(open Boxes, yachtMade bool) error {
	unknown := open &^ r.Boxes()
	switch {
	case open == 0:
		return errors.New("no box is open, so the game is over")
	case unknown != 0:
		return fmt.Errorf("%s has no box %s", r.Name(), unknown)
	case yachtMade && open.Has(Yacht):
		return errors.New("the yacht box is open, so no yacht has been made")
	case r.InOrder:
		return r.checkOrder(open)
	}
	return nil
}

// checkUpper reports a total that the filled upper boxes cannot have.
func checkUpper(filled Boxes, upper int) error {
	switch {
	case canTotal(filled, upper):
		return nil
	case filled == 0:
		return fmt.Errorf("every upper box is open, so the upper total is 0, not %d", upper)
	}
	return fmt.Errorf("the filled upper boxes (%s) cannot total %d", filled, upper)
}

// canTotal reports whether some upper boxes, each with 0 to 5 dice of its face, can sum to total.
func canTotal(boxes Boxes, total int) bool {
	var reachable [maxUpper + 1]bool
	reachable[0] = true
	for box := range boxes.All() {
		face := int(box) + 1
		for range diceCount {
			// Going downwards adds just one more die to each total.
			for sum := maxUpper; sum >= face; sum-- {
				reachable[sum] = reachable[sum] || reachable[sum-face]
			}
		}
	}
	return total >= 0 && total <= maxUpper && reachable[total]
}

// mostAboveLeast bounds what the filled boxes can add to LeastScore: the lower boxes and extra bonuses.
func (r *Rules) mostAboveLeast(filled Boxes, yachtMade bool) int {
	most := 0
	for box := range (filled &^ Upper &^ BoxesOf(Yacht)).All() {
		const noneOpen = 0 // So five alike count as a joker.
		mostInBox := 0
		for hand := range dice.Hand(dice.Hands) {
			mostInBox = max(mostInBox, r.Points(noneOpen, hand, box))
		}
		most += mostInBox
	}
	// The yacht box may hold points that were not declared, as they change no play.
	if filled.Has(Yacht) && !yachtMade && r.ExtraYachtPoints == 0 {
		most += r.YachtPoints
	}
	if yachtMade {
		most += r.ExtraYachtPoints * (filled.Len() - 1)
	}
	return most
}
