// Package nextthrow averages over the next throw of Can't Stop Express. The endgame solver
// and the expert's training both rest on that step.
//
// A sheet's value is the mean, over all throws, of the value of the best split that the throw
// allows. Many throws allow the same split, and which splits a throw allows depends only on
// the rules and on the faces in use as fifth dice. So the work has two parts. The caller values
// each distinct split in [Options.Splits] once. Then [Options.SumBest] takes the best of those
// values for each of the 252 hands, weighted by the number of throws that show the hand. A caller
// that values many sheets at once does the second part itself, from [Options.Hands].
package nextthrow

import (
	"cmp"
	"slices"
	"sync"

	"fivedice/sim/dice"
	"fivedice/sim/express"
)

const (
	// MaxSplits is at least the number of splits in any Options. It is a power of two, so an
	// index taken modulo it needs no bounds check.
	MaxSplits = 512

	dieFaces = 6
	faceSets = 1 << dieFaces
)

// Options is what the next throw can allow, for one rule set and one set of faces in use.
type Options struct {
	// Splits lists every split that some throw allows, in order of fifth die. A free throw's
	// fifth die is 0, so its splits come first.
	Splits []express.Split
	// FreeSplits is the number of splits that belong to free throws.
	FreeSplits int
	// FreeThrows is the number of throws, out of dice.Throws, that are free.
	FreeThrows int
	// Hands lists all hands, in order of their number of throws, and then of splits.
	Hands []Hand

	freeHands, markingHands handLists
}

// Hand is what one hand allows.
type Hand struct {
	// Throws is the number of throws, out of dice.Throws, that show the hand.
	Throws int
	// Free is true if the hand marks no fifth die.
	Free bool
	// Splits holds the index in Options.Splits of each split that the hand allows.
	Splits []uint16
}

// Values holds a value for each of Options.Splits, at the same index.
type Values [MaxSplits]int64

// SumBest returns the best value that each throw allows, summed over the throws that mark a
// fifth die and over those that are free.
func (o *Options) SumBest(values *Values) (marking, free int64) {
	return o.markingHands.sumBest(values), o.freeHands.sumBest(values)
}

// handLists groups hands by their number of splits. List n holds records of n+1 numbers, end
// to end: how many throws show the hand, and then the index of each of its splits. With all
// records of a list the same length, the processor predicts the loops' branches.
type handLists [express.Stop][]uint16

func (l *handLists) add(throws int, splitIndexes []uint16) {
	list := &l[len(splitIndexes)]
	*list = append(*list, uint16(throws))
	*list = append(*list, splitIndexes...)
}

// sumBest is an inner loop of the expert's training, so it is unrolled for the first four splits.
func (l *handLists) sumBest(values *Values) (sum int64) {
	value := func(index uint16) int64 { return values[index%MaxSplits] }
	for hand := l[1]; len(hand) > 1; hand = hand[2:] {
		sum += int64(hand[0]) * value(hand[1])
	}
	for hand := l[2]; len(hand) > 2; hand = hand[3:] {
		sum += int64(hand[0]) * max(value(hand[1]), value(hand[2]))
	}
	for hand := l[3]; len(hand) > 3; hand = hand[4:] {
		sum += int64(hand[0]) * max(value(hand[1]), value(hand[2]), value(hand[3]))
	}
	for splits := 4; splits < len(l); splits++ {
		for hand := l[splits]; len(hand) > 4; hand = hand[splits+1:] {
			best := max(value(hand[1]), value(hand[2]), value(hand[3]), value(hand[4]))
			for _, index := range hand[5 : splits+1] {
				best = max(best, value(index))
			}
			sum += int64(hand[0]) * best
		}
	}
	return sum
}

// Cache holds a rule set's Options for each set of faces in use, each worked out when it is
// first wanted. It is safe for concurrent use.
type Cache struct {
	byFacesInUse [faceSets]func() *Options
}

// NewCache returns an empty cache for a rule set.
func NewCache(rules express.Rules) *Cache {
	cache := new(Cache)
	for inUse := range express.Faces(faceSets) {
		cache.byFacesInUse[inUse] = sync.OnceValue(func() *Options { return newOptions(rules, inUse) })
	}
	return cache
}

// For returns the options of a sheet's next throw. They must not be changed.
func (c *Cache) For(sheet *express.Sheet) *Options {
	return c.byFacesInUse[sheet.InUse()%faceSets]()
}

func newOptions(rules express.Rules, inUse express.Faces) *Options {
	byHand := splitsByHand(rules, inUse)
	options := new(Options)
	var allowed [splitNumbers]express.Split
	for _, splits := range byHand {
		for _, split := range splits {
			allowed[numberOf(split)] = split
		}
	}
	var indexOf [splitNumbers]uint16
	for number, split := range allowed {
		if split != (express.Split{}) {
			indexOf[number] = uint16(len(options.Splits))
			options.Splits = append(options.Splits, split)
		}
	}
	options.FreeSplits = slices.IndexFunc(options.Splits, marksFifthDie)

	for hand, splits := range byHand {
		indexes := make([]uint16, len(splits))
		for i, split := range splits {
			indexes[i] = indexOf[numberOf(split)]
		}
		slices.Sort(indexes)
		options.addHand(Hand{
			Throws: dice.Hand(hand).Ways(),
			Free:   !marksFifthDie(splits[0]),
			Splits: slices.Compact(indexes), // On a free throw, different dice aside can leave the same sums.
		})
	}
	slices.SortFunc(options.Hands, func(a, b Hand) int {
		return cmp.Or(a.Throws-b.Throws, len(a.Splits)-len(b.Splits))
	})
	return options
}

func (o *Options) addHand(hand Hand) {
	o.Hands = append(o.Hands, hand)
	if hand.Free {
		o.freeHands.add(hand.Throws, hand.Splits)
		o.FreeThrows += hand.Throws
	} else {
		o.markingHands.add(hand.Throws, hand.Splits)
	}
}

// splitsByHand asks the rules which splits each hand allows.
func splitsByHand(rules express.Rules, inUse express.Faces) [][]express.Split {
	// Any sheet with these faces in use will do, whatever its rows.
	const anySum = 7
	var sheet express.Sheet
	for face := 1; face <= dieFaces; face++ {
		if inUse.Has(face) {
			rules.Play(&sheet, express.NewSplit(face, anySum, anySum))
		}
	}
	byHand := make([][]express.Split, dice.Hands)
	turn := rules.Turn(sheet, 0)
	for hand := range dice.Hand(dice.Hands) {
		turn = turn.At(sheet, hand)
		for move := range (turn.Moves() & express.PlayOn).All() {
			byHand[hand] = append(byHand[hand], turn.Split(move))
		}
	}
	return byHand
}

func marksFifthDie(split express.Split) bool { return split.Fifth() != 0 }

const (
	// sumNumbers is more than any sum of two dice.
	sumNumbers = 2*dieFaces + 1
	// splitNumbers is more than any result of numberOf.
	splitNumbers = (dieFaces + 1) * sumNumbers * sumNumbers
)

// numberOf numbers the splits in order of fifth die, and then of sums.
func numberOf(split express.Split) int {
	return (split.Fifth()*sumNumbers+split.Low())*sumNumbers + split.High()
}
