package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/internal/written"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// lowerBoxes has them in the order of each preset's printed sheet.
var lowerBoxes = map[string][]yacht.Box{
	"clubhouse": {yacht.Choice, yacht.FourOfAKind, yacht.FullHouse, yacht.SmallStraight, yacht.LargeStraight, yacht.Yacht},
	"classic":   {yacht.FullHouse, yacht.FourOfAKind, yacht.SmallStraight, yacht.LargeStraight, yacht.Choice, yacht.Yacht},
	"yahtzee": {
		yacht.ThreeOfAKind, yacht.FourOfAKind, yacht.FullHouse, yacht.SmallStraight, yacht.LargeStraight,
		yacht.Yacht, yacht.Choice,
	},
	"yatzy": {
		yacht.OnePair, yacht.TwoPairs, yacht.ThreeOfAKind, yacht.FourOfAKind, yacht.SmallStraight, yacht.LargeStraight,
		yacht.FullHouse, yacht.Choice, yacht.Yacht,
	},
}

// ownLabels has the boxes that a preset's sheet calls by another name.
var ownLabels = map[string]map[yacht.Box]string{
	"classic": {yacht.SmallStraight: "Little straight", yacht.LargeStraight: "Big straight"},
	"yahtzee": {yacht.Choice: "Chance", yacht.Yacht: "Yahtzee"},
	"yatzy":   {yacht.Choice: "Chance", yacht.Yacht: "Yatzy"},
}

type yachtLayout struct{ rules *yacht.Rules }

func (l yachtLayout) boxes() []yacht.Box {
	return append(slices.Collect(yacht.Upper.All()), lowerBoxes[l.rules.Name()]...)
}

func (l yachtLayout) label(box yacht.Box) string {
	if own := ownLabels[l.rules.Name()][box]; own != "" {
		return own
	}
	name := strings.ReplaceAll(box.String(), "_", " ")
	return strings.ToUpper(name[:1]) + name[1:]
}

// possible returns all that a box can hold, from low to high.
func (l yachtLayout) possible(box yacht.Box) []int {
	var points []int
	for hand := range dice.Hand(dice.Hands) {
		points = append(points, l.rules.Points(l.rules.Boxes(), hand, box))
	}
	slices.Sort(points)
	return slices.Compact(points)
}

func (l yachtLayout) emptySheet() sheetView {
	empty := l.sheet(new(registry.Sheet))
	for i, box := range l.boxes() {
		empty.Yacht.Boxes[i].Open = true
		empty.Yacht.Boxes[i].Possible = l.possible(box)
	}
	return empty
}

func (l yachtLayout) start(seat *Seat) (registry.Opponent, error) {
	var open []string
	var upper, lower int
	for _, box := range l.boxes() {
		points, isFilled := seat.Filled[box.String()]
		switch {
		case !isFilled:
			open = append(open, box.String())
		case !slices.Contains(l.possible(box), points):
			return registry.Opponent{}, fmt.Errorf("%s cannot hold %d", l.label(box), points)
		case yacht.Upper.Has(box):
			upper += points
		case box != yacht.Yacht:
			lower += points
		}
	}
	if len(open)+len(seat.Filled) != l.rules.Boxes().Len() {
		return registry.Opponent{}, fmt.Errorf("it has a box that %s lacks", l.rules.Name())
	}
	yachtMade := seat.Filled[yacht.Yacht.String()] > 0
	if extra := seat.ExtraYachts; extra < 0 || extra > 0 && (!yachtMade || extra >= len(seat.Filled)) {
		return registry.Opponent{}, errors.New("each extra yacht needs points in the yacht box, and a further filled box")
	}
	score := l.rules.LeastScore(upper, yachtMade) + lower + seat.ExtraYachts*l.rules.ExtraYachtPoints
	switch {
	case len(seat.Filled) == 0:
		return registry.Opponent{}, nil
	case len(open) == 0:
		return registry.Opponent{FinalScore: &score}, nil
	}
	return registry.Opponent{Position: map[string]setting.Value{
		"open": {Words: open}, "upper": {Number: upper}, "score": {Number: score}, "yacht_made": {Flag: yachtMade},
	}}, nil
}

func (l yachtLayout) sheet(sheet *registry.Sheet) sheetView {
	view := &yachtSheet{
		Upper:            sheet.Upper,
		BonusAt:          l.rules.BonusAt,
		Bonus:            l.rules.Bonus,
		BonusEarned:      sheet.Bonus > 0,
		ExtraYachtPoints: l.rules.ExtraYachtPoints,
		ExtraYachts:      sheet.Extra / max(l.rules.ExtraYachtPoints, 1),
	}
	for _, box := range l.boxes() {
		shown := boxView{Name: box.String(), Label: l.label(box), Upper: yacht.Upper.Has(box)}
		shown.Open = slices.Contains(sheet.Open, shown.Name)
		if points, isKnown := sheet.Filled[shown.Name]; isKnown {
			shown.Points = &points
		}
		view.Boxes = append(view.Boxes, shown)
	}
	return sheetView{Total: sheet.Score, Yacht: view}
}

func (l yachtLayout) addToMove(view *moveView, turn *yacht.Turn, move sim.Move) {
	switch {
	case view.Box != "":
		view.Label = fmt.Sprintf("%s for %d", l.label(yacht.Box(move)), *view.Points)
		view.Ends = turn.Sheet().Open().Len() == 1
	case len(view.Keep) == 0:
		view.Label = "Roll all five again"
	default:
		view.Label = "Keep " + strings.Trim(fmt.Sprint(view.Keep), "[]")
	}
}

func (l yachtLayout) addToView(view *view, history *written.History[yacht.Turn]) {
	view.RollsLeft = l.rules.Rolls - history.Rolls
	if history.Pending != nil {
		view.RollsLeft = history.Rerolls
	}
}

func (yachtLayout) mostEffort(*yacht.Turn, registry.Goal) registry.Effort { return registry.Thorough }

// checkTable requires that the turns have gone round in the order of the seats.
func (l yachtLayout) checkTable(seats []written.Seat, sheets []registry.Sheet) error {
	filled := func(seat int) int { return l.rules.Boxes().Len() - len(sheets[seat].Open) }
	for i := 1; i < len(seats); i++ {
		if filled(i) > filled(i-1) || filled(i) < filled(0)-1 {
			return fmt.Errorf("%s has filled %d of the boxes, and %s %d; everyone needs the same number, or "+
				"one fewer from the player whose turn it is on", seats[i].Name, filled(i), seats[i-1].Name, filled(i-1))
		}
	}
	return nil
}
