package yacht

import (
	"fmt"
	"strings"
)

// sheetOrder is the order in which boxes are filled under Rules.InOrder: that of a Yatzy sheet.
// Other presets skip the boxes that they lack. The yacht box comes last, so no hand is ever a joker.
var sheetOrder = [...]Box{
	Ones, Twos, Threes, Fours, Fives, Sixes, OnePair, TwoPairs, ThreeOfAKind, FourOfAKind,
	SmallStraight, LargeStraight, FullHouse, Choice, Yacht,
}

// nextInOrder returns the set of just the first open box in sheetOrder. It is empty if none is open.
func nextInOrder(open Boxes) Boxes {
	for _, box := range &sheetOrder {
		if open.Has(box) {
			return 1 << box
		}
	}
	return 0
}

// checkOrder reports open boxes that no game in order can leave: a filled box after an open one.
func (r *Rules) checkOrder(open Boxes) error {
	var fromFirstOpen []string
	var filledTooSoon []Box
	for _, box := range &sheetOrder {
		isBeforeFirstOpen := len(fromFirstOpen) == 0 && !open.Has(box)
		if isBeforeFirstOpen || !r.Boxes().Has(box) {
			continue
		}
		fromFirstOpen = append(fromFirstOpen, box.String())
		if !open.Has(box) {
			filledTooSoon = append(filledTooSoon, box)
		}
	}
	if len(filledTooSoon) == 0 {
		return nil
	}
	return fmt.Errorf("under %s, %s cannot be filled while %s is open; a game at that box has these open: %s",
		inOrderKey, filledTooSoon[0], fromFirstOpen[0], strings.Join(fromFirstOpen, ","))
}
