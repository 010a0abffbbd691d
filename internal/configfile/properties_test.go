package configfile

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
)

func drawOneOf[T any](t *rapid.T, what string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, what)
}

func TestANumberInAnyFormReadsAsItsValue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.Int64Range(0, 1e12).Draw(t, "magnitude")
		grouped := message.NewPrinter(language.English).Sprintf("%d", value)
		forms := []string{
			strconv.FormatInt(value, 10),
			grouped,
			strings.ReplaceAll(grouped, ",", "_"),
			strings.ReplaceAll(grouped, ",", " "),
			fmt.Sprintf("%d.0", value),
			fmt.Sprintf("%d0e-1", value),
			fmt.Sprintf("%d00%%", value),
			fmt.Sprintf("%d.%03dk", value/1000, value%1000),
			fmt.Sprintf("%d.%04d万", value/10_000, value%10_000),
			fmt.Sprintf("%d.%06d Million", value/1_000_000, value%1_000_000),
		}
		sign := drawOneOf(t, "sign", "", "+", "-", "−")
		if sign == "-" || sign == "−" {
			value = -value
		}
		for _, form := range forms {
			for _, text := range []string{sign + form, width.Widen.String(sign + form)} {
				got, err := newText(text).int64Between("it", -1e12, 1e12)
				if err != nil || got != value {
					t.Fatalf("%q reads as %d, %v", text, got, err)
				}
			}
		}
	})
}

func TestAListInAnyFormReadsAsItsValues(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		var want []int
		var parts []string
		for range rapid.IntRange(1, 5).Draw(t, "parts") {
			low := rapid.IntRange(-20, 200).Draw(t, "low")
			high := low + rapid.IntRange(0, 3).Draw(t, "span")
			part := strconv.Itoa(low)
			if high > low {
				part += drawOneOf(t, "sign", "-", " - ", "–", "..", " .. ", "~", " to ") + strconv.Itoa(high)
			}
			parts = append(parts, part)
			for number := low; number <= high; number++ {
				want = append(want, number)
			}
		}
		list := strings.Join(parts, drawOneOf(t, "separator", ",", ", ", " ", "、"))
		text := fmt.Sprintf(drawOneOf(t, "wrapping", "%s", "[%s]", `"%s"`), list)

		got, err := must(decode("list", []byte(text), "")).integers()
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("%s reads as %v, %v", text, got, err)
		}
	})
}

// drawSetting returns a value in the setting's range, as it might be typed.
func drawSetting(t *rapid.T, info setting.Info) string {
	number := rapid.Map(rapid.IntRange(info.Low, info.High), strconv.Itoa)
	switch info.Kind {
	case setting.Number:
		return number.Draw(t, info.Key)
	case setting.Flag:
		return drawOneOf(t, info.Key, "yes", "no")
	case setting.Word:
		return drawOneOf(t, info.Key, info.Vocabulary.Names()...)
	case setting.Numbered:
		index := rapid.IntRange(info.Index.First, info.Index.Last).Draw(t, info.Index.Noun)
		return fmt.Sprintf("{%d: %s}", index, number.Draw(t, info.Key))
	default:
		return "[" + drawOneOf(t, info.Key, info.Vocabulary.Names()...) + "]"
	}
}

func drawRules(t *rapid.T, catalogue *registry.Catalogue) string {
	preset := drawOneOf(t, "preset", catalogue.Presets...)
	rules := []string{"preset: " + preset}
	for _, info := range catalogue.HouseRules {
		allowed := info.OnlyPreset == "" || info.OnlyPreset == preset
		if info.Key == "extra_yacht_points" && slices.Contains(rules, "joker: none") {
			allowed = false
		}
		if allowed && rapid.Bool().Draw(t, "has "+info.Key) {
			rules = append(rules, info.Key+": "+drawSetting(t, info))
		}
	}
	return "{" + strings.Join(rules, ", ") + "}"
}

// drawHabit returns one of the game's habits, with the value of its example.
func drawHabit(t *rapid.T, catalogue *registry.Catalogue) string {
	info := drawOneOf(t, "habit", catalogue.Habits...)
	condition := drawOneOf(t, "condition", "", ", when: score > 10")
	return fmt.Sprintf("{%s: %s%s}", info.Name, info.Example, condition)
}

// drawConfig returns a valid config of any game. It is made from the game's catalogue, so it
// covers every house rule and habit that there is.
func drawConfig(t *rapid.T) string {
	catalogue := drawOneOf(t, "game", games.Catalogues()...)
	lines := []string{
		"game: " + catalogue.Name,
		"rules: " + drawRules(t, catalogue),
		fmt.Sprint("games: ", rapid.Int64Range(1, 1e12).Draw(t, "games")),
		fmt.Sprint("seed: ", rapid.Uint64().Draw(t, "seed")),
		drawOneOf(t, "seating", "opponents: [random]", "tournament: {seats: 2}"),
		drawOneOf(t, "option", "", "exact: no", "until: {ci: 0.25}", "tune: {at_least: 100}"),
		"strategies:",
		"  - {name: base, play: greedy, habits: [" + drawHabit(t, catalogue) + "]}",
		"  - name: " + strconv.Quote(drawOneOf(t, "name", "null", "<<", "1e3", "a: b", "# x", "捨てる")),
		"    play: " + drawOneOf(t, "play", "base", "random", "{command: [a, b c], timeout: 1.5}"),
		"    habits: [" + drawHabit(t, catalogue) + ", " + drawHabit(t, catalogue) + "]",
	}
	mistakes := rapid.Float64Range(0, 1).Draw(t, "mistakes")
	if rapid.Bool().Draw(t, "is a sweep") {
		lines = append(lines, "    mistakes: $m", "    vary: {m: {from: 0, to: 0.3, step: 0.1}}")
	} else {
		lines = append(lines, fmt.Sprintf("    mistakes: %.17f", mistakes))
	}
	return strings.Join(lines, "\n")
}

func TestASavedConfigIsTheSameExperiment(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		text := drawConfig(t)
		config, err := readText(text)
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		checkSavedAlike(t, config)
		if err := validate(savedText(config)); err != nil {
			t.Fatalf("the schema refuses\n%s\n%v", savedText(config), err)
		}
	})
}

// checkPosition checks that a start is read as some values, and has those again after it is saved.
func checkPosition(t *rapid.T, game, start string, want map[string]setting.Value) {
	config, err := readText(fmt.Sprintf("{game: %s, start: %s, strategies: greedy}", game, start))
	if err != nil {
		t.Fatalf("%s: %v", start, err)
	}
	checkSavedAlike(t, config)
	for _, c := range []*Config{config, must(readText(savedText(config)))} {
		if got := c.Game.Position(); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s reads as %v, not %v", start, got, want)
		}
	}
}

func TestAYachtPositionSurvivesSaving(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		// Ones are always filled here, and hold the whole upper total.
		open := []string{"twos"}
		for _, box := range []string{"sixes", "choice", "full_house", "large_straight"} {
			if rapid.Bool().Draw(t, box) {
				open = append(open, box)
			}
		}
		upper := rapid.IntRange(0, 5).Draw(t, "upper")
		yachtMade := rapid.Bool().Draw(t, "yacht made")
		score := rapid.IntRange(55, 75).Draw(t, "score")
		typed := strings.Join(rapid.Permutation(open).Draw(t, "order"), ", ")

		start := fmt.Sprintf("{open: [%s], upper: %d, score: %d, yacht_made: %t}", typed, upper, score, yachtMade)
		checkPosition(t, "yacht, rules: yahtzee", start, map[string]setting.Value{
			"open":       {Words: open},
			"upper":      {Number: upper},
			"score":      {Number: score},
			"yacht_made": {Flag: yachtMade},
		})
	})
}

func TestAnExpressPositionSurvivesSaving(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rows := map[int]int{}
		for sum := 2; sum <= 12; sum++ {
			rows[sum] = 0
		}
		// Each throw marks two rows and one of three fifth dice.
		fifth := map[int]int{}
		faces := rapid.Permutation([]int{1, 2, 3, 4, 5, 6}).Draw(t, "faces")[:3]
		for range rapid.IntRange(1, 5).Draw(t, "throws") {
			rows[rapid.IntRange(2, 12).Draw(t, "first sum")]++
			rows[rapid.IntRange(2, 12).Draw(t, "second sum")]++
			fifth[drawOneOf(t, "fifth die", faces...)]++
		}
		typeOut := func(marks map[int]int) string {
			var pairs []string
			for number := range 13 {
				if marks[number] > 0 {
					pairs = append(pairs, fmt.Sprint(number, drawOneOf(t, "colon", ":", ": "), marks[number]))
				}
			}
			return fmt.Sprintf(drawOneOf(t, "wrapping", "{%s}", `"%s"`), strings.Join(pairs, ", "))
		}

		start := fmt.Sprintf("{rows: %s, fifth: %s}", typeOut(rows), typeOut(fifth))
		checkPosition(t, "express", start, map[string]setting.Value{
			"rows":  {ByNumber: rows},
			"fifth": {ByNumber: fifth},
		})
	})
}
