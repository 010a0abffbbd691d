package yacht

import (
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim/yacht"
)

// boxAliases are the names that the players of each game use, as score sheets and logs write them.
var boxAliases = map[yacht.Box][]string{
	yacht.Ones:         {"aces", "1s", "エース"},
	yacht.Twos:         {"deuces", "2s", "デュース"},
	yacht.Threes:       {"treys", "3s", "トレイ"},
	yacht.Fours:        {"4s", "フォー"},
	yacht.Fives:        {"5s", "ファイブ"},
	yacht.Sixes:        {"6s", "シックス"},
	yacht.Choice:       {"chance", "チョイス"},
	yacht.OnePair:      {"pair", "1 pair"},
	yacht.TwoPairs:     {"two pair", "2 pairs", "2 pair"},
	yacht.ThreeOfAKind: {"3 of a kind", "three of kind", "three kind", "3 of kind", "3 kind"},
	yacht.FourOfAKind:  {"4 of a kind", "four of kind", "four kind", "4 of kind", "4 kind", "four dice", "フォーダイス"},
	yacht.FullHouse:    {"house", "フルハウス"},
	yacht.SmallStraight: {
		"little straight", "short straight", "low straight", "sm straight", "sm. straight", "s straight",
		"s. straight", "S.ストレート", "Sストレート",
	},
	yacht.LargeStraight: {
		"big straight", "long straight", "high straight", "lg straight", "lg. straight", "b straight",
		"b. straight", "l straight", "l. straight", "B.ストレート", "Bストレート",
	},
	yacht.Yacht: {"yahtzee", "yatzy", "five of a kind", "5 of a kind", "5 kind", "ヨット"},
}

// allBoxes has the boxes of every rule set.
const allBoxes yacht.Boxes = 1<<(yacht.Yacht+1) - 1

var boxVocabulary = newBoxVocabulary()

func newBoxVocabulary() setting.Vocabulary {
	vocabulary := setting.Vocabulary{Noun: "box"}
	for box := range allBoxes.All() {
		vocabulary.Terms = append(vocabulary.Terms, setting.Term{Name: box.String(), Aliases: boxAliases[box]})
	}
	return vocabulary
}

// boxesNamed returns the boxes of some names, in the same order. The names have been checked.
func boxesNamed(names []string) []yacht.Box {
	var boxes []yacht.Box
	for _, name := range names {
		for box := range allBoxes.All() {
			if box.String() == name {
				boxes = append(boxes, box)
			}
		}
	}
	return boxes
}

func appendBoxNames(names []string, boxes yacht.Boxes) []string {
	for box := range boxes.All() {
		names = append(names, box.String())
	}
	return names
}

// position is a sheet as a config or the flags of advise give it.
type position struct {
	open         yacht.Boxes
	upper, score int
	yachtMade    bool
}

const (
	upperKey     = "upper"
	scoreKey     = "score"
	highestUpper = 105
)

var positionFields = setting.Fields[position]{
	{
		Info: setting.Info{
			Key: "open", Help: "the open boxes (default all)", Placeholder: "BOXES",
			Kind: setting.Words, Vocabulary: boxVocabulary, DefaultWord: "all",
		},
		Get: func(p *position) setting.Value { return setting.Value{Words: appendBoxNames(nil, p.open)} },
		Set: func(p *position, value setting.Value) { p.open = yacht.BoxesOf(boxesNamed(value.Words)...) },
	},
	setting.NumberField(
		setting.Info{Key: upperKey, Help: "the total of the upper boxes", Placeholder: "N", High: highestUpper},
		func(p *position) *int { return &p.upper }),
	setting.NumberField(
		setting.Info{Key: scoreKey, Help: "the points so far", Placeholder: "N", High: registry.MaxScore},
		func(p *position) *int { return &p.score }),
	setting.FlagField(
		setting.Info{Key: "yacht_made", Help: "the yacht box holds its points"},
		func(p *position) *bool { return &p.yachtMade }),
}

// sheetAt returns the sheet that some position keys describe. Without a score, it has the
// lowest that the other keys allow. So it has for an upper total that is left out and changes no play.
func sheetAt(rules *yacht.Rules, values map[string]setting.Value) (yacht.Sheet, error) {
	p := position{open: rules.Boxes()}
	if err := positionFields.Apply(&p, values); err != nil {
		return yacht.Sheet{}, err
	}
	if _, given := values[scoreKey]; !given {
		p.score = rules.LeastScore(p.upper, p.yachtMade)
	}
	if _, given := values[upperKey]; !given && !UpperMatters(rules, p.open) {
		for upper := range highestUpper + 1 {
			if sheet, err := rules.Sheet(p.open, upper, p.score, p.yachtMade); err == nil {
				return sheet, nil
			}
		}
	}
	return rules.Sheet(p.open, p.upper, p.score, p.yachtMade)
}

// Position implements registry.Building.
func (s *Setup) Position() map[string]setting.Value {
	if s.start == s.rules.EmptySheet() {
		return nil
	}
	return positionOf(s.start)
}

// positionOf returns the position keys that describe a sheet.
func positionOf(sheet yacht.Sheet) map[string]setting.Value {
	return positionFields.Values(&position{
		open:      sheet.Open(),
		upper:     sheet.Upper(),
		score:     sheet.Score(),
		yachtMade: sheet.YachtMade(),
	})
}

// At returns the setup under the same rules, from a position given by key. It solves nothing yet.
func (s *Setup) At(position map[string]setting.Value) (*Setup, error) {
	start, err := sheetAt(&s.rules, position)
	if err != nil {
		return nil, err
	}
	return NewSetup(s.rules, start)
}
