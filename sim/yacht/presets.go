package yacht

import "fivedice/sim/dice"

// scorer gives the points of a hand in one box.
type scorer func(dice.Hand) int

// pattern reports whether a hand fits a box.
type pattern func(dice.Hand) bool

// preset is a rule set as data. The upper boxes, choice and yacht are the same in all.
type preset struct {
	name string
	// defaults has the house rules in which the presets differ.
	defaults Rules
	boxes    Boxes
	// points is what each hand scores in each box, and 0 if it does not fit. Where the points are a house rule,
	// a hand that fits has fittingEntry, or for a full house its sum. Rules.pointsOfFiveAlike has the exceptions.
	points [dice.Hands][boxSlots]uint8
}

// fittingEntry is the entry of a hand that fits a straight or the yacht box.
const fittingEntry = 1

// presets lists the rule sets, the default first.
var presets = []*preset{
	newPreset("clubhouse",
		Rules{
			Bonus: 35, FullHousePoints: SumOfDice, SmallStraightPoints: 15, LargeStraightPoints: 30,
			Joker: NoJoker, FiveAlikeFullHouse: true,
		},
		map[Box]scorer{
			FourOfAKind:   when(alike(4), sum),
			FullHouse:     when(threeAndTwo, sum),
			SmallStraight: when(inARow(4), fits),
			LargeStraight: when(inARow(5), fits),
		}),
	newPreset("classic",
		Rules{Bonus: 0, FullHousePoints: SumOfDice, SmallStraightPoints: 30, LargeStraightPoints: 30, Joker: NoJoker},
		map[Box]scorer{
			FourOfAKind:   ofAKind(4),
			FullHouse:     when(threeAndTwo, sum),
			SmallStraight: when(shows(1, 2, 3, 4, 5), fits),
			LargeStraight: when(shows(2, 3, 4, 5, 6), fits),
		}),
	newPreset("yahtzee",
		Rules{
			Bonus: 35, FullHousePoints: 25, SmallStraightPoints: 30, LargeStraightPoints: 40,
			Joker: ForcedJoker, ExtraYachtPoints: 100,
		},
		map[Box]scorer{
			ThreeOfAKind:  when(alike(3), sum),
			FourOfAKind:   when(alike(4), sum),
			FullHouse:     when(threeAndTwo, sum),
			SmallStraight: when(inARow(4), fits),
			LargeStraight: when(inARow(5), fits),
		}),
	newPreset("yatzy",
		Rules{Bonus: 50, FullHousePoints: SumOfDice, SmallStraightPoints: 15, LargeStraightPoints: 20, Joker: NoJoker},
		map[Box]scorer{
			OnePair:       ofAKind(2),
			TwoPairs:      twoPairs,
			ThreeOfAKind:  ofAKind(3),
			FourOfAKind:   ofAKind(4),
			FullHouse:     when(threeAndTwo, sum),
			SmallStraight: when(shows(1, 2, 3, 4, 5), fits),
			LargeStraight: when(shows(2, 3, 4, 5, 6), fits),
		}),
}

// newPreset adds the boxes that all rule sets share to those given, and scores every hand in each.
func newPreset(name string, defaults Rules, scorers map[Box]scorer) *preset {
	p := &preset{name: name, defaults: defaults}
	scorers[Choice] = sum
	scorers[Yacht] = when(alike(5), fits)
	for box := range Upper.All() {
		face := int(box) + 1
		scorers[box] = func(h dice.Hand) int { return face * h.Count(face) }
	}
	for box, score := range scorers {
		p.boxes |= BoxesOf(box)
		for hand := range dice.Hand(dice.Hands) {
			p.points[hand][box] = uint8(score(hand))
		}
	}
	return p
}

// isFiveAlike reports whether all the dice of a hand show the same face.
func (p *preset) isFiveAlike(hand dice.Hand) bool { return p.points[hand][Yacht] != 0 }

// sum scores all five dice.
func sum(h dice.Hand) int {
	total := 0
	for _, face := range h.Faces() {
		total += face
	}
	return total
}

// fits scores a box whose points are a house rule.
func fits(dice.Hand) int { return fittingEntry }

// when scores a hand that fits, and gives any other 0.
func when(fits pattern, score scorer) scorer {
	return func(h dice.Hand) int {
		if fits(h) {
			return score(h)
		}
		return 0
	}
}

// ofAKind scores just size dice, of the highest face that shows so often.
func ofAKind(size int) scorer {
	return func(h dice.Hand) int {
		faces := repeatedFaces(h, size)
		if len(faces) == 0 {
			return 0
		}
		return size * faces[0]
	}
}

// twoPairs scores the four dice of two pairs with different faces.
func twoPairs(h dice.Hand) int {
	faces := repeatedFaces(h, 2)
	if len(faces) < 2 {
		return 0
	}
	return 2*faces[0] + 2*faces[1]
}

// repeatedFaces returns the faces that show at least so many times, the highest first.
func repeatedFaces(h dice.Hand, times int) []int {
	var faces []int
	for face := dieFaces; face >= 1; face-- {
		if h.Count(face) >= times {
			faces = append(faces, face)
		}
	}
	return faces
}

// alike fits a hand with at least size dice of one face.
func alike(size int) pattern {
	return func(h dice.Hand) bool { return len(repeatedFaces(h, size)) > 0 }
}

// threeAndTwo fits three dice of one face and two of another.
func threeAndTwo(h dice.Hand) bool { return alike(3)(h) && twoPairs(h) > 0 }

// shows fits a hand that has each of the faces.
func shows(faces ...int) pattern {
	return func(h dice.Hand) bool {
		for _, face := range faces {
			if h.Count(face) == 0 {
				return false
			}
		}
		return true
	}
}

// inARow fits a hand with length consecutive faces.
func inARow(length int) pattern {
	return func(h dice.Hand) bool {
		streak := 0
		for face := 1; face <= dieFaces && streak < length; face++ {
			if h.Count(face) > 0 {
				streak++
			} else {
				streak = 0
			}
		}
		return streak == length
	}
}
