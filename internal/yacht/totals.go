package yacht

import (
	"fmt"
	"maps"

	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// UpperMatters reports whether the points to come, with some boxes open, depend on an upper total that may be
// more than 0.
func UpperMatters(rules *yacht.Rules, open yacht.Boxes) bool {
	return rules.Bonus > 0 && open&yacht.Upper != 0 && open&yacht.Upper != yacht.Upper
}

// CheckScore reports a sheet whose score is no sum of what its filled boxes can hold. Any box may hold 0,
// even choice, since a game whose start gives no score counts the lower boxes so.
func CheckScore(rules *yacht.Rules, s yacht.Sheet) error {
	filled := rules.Boxes() &^ s.Open()
	totals := map[int]bool{rules.LeastScore(s.Upper(), s.YachtMade()): true}
	mayAddOneOf := func(points ...int) {
		for total := range maps.Clone(totals) {
			for _, added := range points {
				totals[total+added] = true
			}
		}
	}
	for box := range (filled &^ yacht.Upper &^ yacht.BoxesOf(yacht.Yacht)).All() {
		const noneOpen = 0 // So five alike count as a joker.
		var points []int
		for hand := range dice.Hand(dice.Hands) {
			points = append(points, rules.Points(noneOpen, hand, box))
		}
		mayAddOneOf(points...)
	}
	switch {
	case s.YachtMade():
		for range filled.Len() - 1 {
			mayAddOneOf(rules.ExtraYachtPoints)
		}
	case filled.Has(yacht.Yacht) && rules.ExtraYachtPoints == 0:
		// The yacht box may hold points that were not declared, as they change no play.
		mayAddOneOf(rules.YachtPoints)
	}
	if !totals[s.Score()] {
		return fmt.Errorf("with an upper total of %d, the filled boxes cannot come to a score of %d", s.Upper(), s.Score())
	}
	return nil
}
