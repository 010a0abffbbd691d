package yacht

import "fivedice/sim/dice"

// scorer gives the points of a hand in one box.
type scorer func(dice.Hand) int

// preset is a rule set as data. The upper boxes, choice and yacht are the same in all.
type preset struct {
	name   string
	bonus  int
	joker  Joker
	boxes  Boxes
	points [dice.Hands][16]uint8 // the yacht box holds 1 for five alike: its points are a house rule
}

var presets = []*preset{
	newPreset("clubhouse", 35, NoJoker, map[Box]scorer{
		FourOfAKind:   when(alike(4), sum),
		FullHouse:     when(func(h dice.Hand) bool { return threeAndTwo(h) || alike(5)(h) }, sum),
		SmallStraight: when(run(4, 1, 3), fixed(15)),
		LargeStraight: when(run(5, 1, 2), fixed(30)),
	}),
	newPreset("classic", 0, NoJoker, map[Box]scorer{
		FourOfAKind:   sets(1, 4),
		FullHouse:     when(threeAndTwo, sum),
		SmallStraight: when(run(5, 1, 1), fixed(30)),
		LargeStraight: when(run(5, 2, 2), fixed(30)),
	}),
	newPreset("yahtzee", 35, ForcedJoker, map[Box]scorer{
		ThreeOfAKind:  when(alike(3), sum),
		FourOfAKind:   when(alike(4), sum),
		FullHouse:     when(threeAndTwo, fixed(jokerPoints[FullHouse])),
		SmallStraight: when(run(4, 1, 3), fixed(jokerPoints[SmallStraight])),
		LargeStraight: when(run(5, 1, 2), fixed(jokerPoints[LargeStraight])),
	}),
	newPreset("yatzy", 50, NoJoker, map[Box]scorer{
		OnePair:       sets(1, 2),
		TwoPairs:      sets(2, 2),
		ThreeOfAKind:  sets(1, 3),
		FourOfAKind:   sets(1, 4),
		FullHouse:     when(threeAndTwo, sum),
		SmallStraight: when(run(5, 1, 1), fixed(15)),
		LargeStraight: when(run(5, 2, 2), fixed(20)),
	}),
}

// jokerPoints is what a joker scores in the boxes that five alike would not fit.
var jokerPoints = [16]int{FullHouse: 25, SmallStraight: 30, LargeStraight: 40}

func newPreset(name string, bonus int, joker Joker, scorers map[Box]scorer) *preset {
	p := &preset{name: name, bonus: bonus, joker: joker}
	scorers[Choice], scorers[Yacht] = sum, when(alike(5), fixed(1))
	for box := range Upper.All() {
		face := int(box) + 1
		scorers[box] = func(h dice.Hand) int { return face * h.Count(face) }
	}
	for box, score := range scorers {
		p.boxes |= 1 << box
		for hand := range dice.Hand(dice.Hands) {
			p.points[hand][box] = uint8(score(hand))
		}
	}
	return p
}

func sum(h dice.Hand) int {
	f := h.Faces()
	return f[0] + f[1] + f[2] + f[3] + f[4]
}

func fixed(points int) scorer { return func(dice.Hand) int { return points } }

func when(fits func(dice.Hand) bool, score scorer) scorer {
	return func(h dice.Hand) int {
		if fits(h) {
			return score(h)
		}
		return 0
	}
}

// sets scores the highest count sets of size dice, each of another face.
func sets(count, size int) scorer {
	return func(h dice.Hand) int {
		points, found := 0, 0
		for face := 6; face >= 1; face-- {
			if h.Count(face) < size {
				continue
			}
			if points, found = points+size*face, found+1; found == count {
				return points
			}
		}
		return 0
	}
}

func alike(size int) func(dice.Hand) bool {
	return func(h dice.Hand) bool { return sets(1, size)(h) > 0 }
}

func threeAndTwo(h dice.Hand) bool { return alike(3)(h) && sets(2, 2)(h) > 0 }

// run fits length faces in a row, the lowest of them between from and to.
func run(length, from, to int) func(dice.Hand) bool {
	return func(h dice.Hand) bool {
		inARow := 0
		for face := from; face < to+length; face++ {
			if inARow++; h.Count(face) == 0 {
				inARow = 0
			}
			if inARow == length {
				return true
			}
		}
		return false
	}
}
