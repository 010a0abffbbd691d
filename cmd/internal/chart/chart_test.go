package chart

import (
	"bytes"
	"encoding/csv"
	"flag"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// awkwardText is rich in what spreadsheets and XML treat specially, and in wide characters.
var awkwardText = rapid.StringMatching(`[-=+@＝＠<>&"',;/ a1一六]{1,12}`)

func TestCSVHasARowForEachValue(t *testing.T) {
	t.Parallel()
	none := math.NaN()
	c := &Chart{Kind: Dots, Rows: []string{"a", "b", "-5"}, Traces: []Trace{
		{Name: "=x", Y: Numbers{1, none, 3}, Low: Numbers{0.5, 0, none}, High: Numbers{2, 0, none}},
	}}
	want := "series,x,value,low,high\n'=x,a,1,0.5,2\n'=x,-5,3,,\n"
	if got := string(c.CSV()); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCSVCellsNeverStartAFormula(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		start := rapid.SampledFrom([]string{"", "", "\t", "＋", "－"}).Draw(t, "start")
		text := start + awkwardText.Draw(t, "text")
		c := &Chart{Kind: Heat, Columns: []string{text}, Traces: []Trace{{Name: text, Y: Numbers{1}}}}
		rows, err := csv.NewReader(bytes.NewReader(c.CSV())).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		for _, cell := range rows[1][:2] {
			_, notNumber := strconv.ParseFloat(cell, 64)
			if notNumber != nil && strings.ContainsRune("=+-@\t＝＋－＠", []rune(cell)[0]) {
				t.Errorf("%q starts a formula", cell)
			}
			if cell != text && cell != "'"+text {
				t.Errorf("%q became %q", text, cell)
			}
		}
	})
}

func TestTicksLieInRangeAndSayTheirValue(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		unit := math.Pow10(rapid.IntRange(-6, 3).Draw(t, "power"))
		low := unit * float64(rapid.IntRange(-5000, 5000).Draw(t, "low"))
		high := low + unit*float64(rapid.IntRange(1, 5000).Draw(t, "span"))
		ticks := scale{valueRange: valueRange{low, high}, to: Wide, percent: rapid.Bool().Draw(t, "percent")}.ticks(1)
		if len(ticks) < 3 || len(ticks) > 10 {
			t.Fatalf("%d ticks from %v to %v", len(ticks), low, high)
		}
		for _, tick := range ticks {
			number, isPercent := strings.CutSuffix(tick.label, "%")
			labelled, err := strconv.ParseFloat(number, 64)
			if isPercent {
				labelled /= 100
			}
			labelIsRight := err == nil && math.Abs(labelled-tick.value) <= 1e-6*(high-low)
			if tick.value < low-unit/1000 || tick.value > high+unit/1000 || !labelIsRight {
				t.Errorf("tick %+v on an axis from %v to %v", tick, low, high)
			}
		}
	})
}

func TestAnAxisHoldsAllItsValues(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.Float64Range(-1e6, 1e6), 1, 4).Draw(t, "values")
		axis := rangeOf(append(Numbers{math.NaN()}, values...)).padded(valuePadding)
		holds := axis.low <= slices.Min(values) && slices.Max(values) <= axis.high && axis.low < axis.high
		if !holds {
			t.Errorf("the axis runs from %v to %v", axis.low, axis.high)
		}
	})
}

func TestWrappedTextFitsAndLosesNothing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[aiW一]{1,9}`), 1, 25).Draw(t, "words")
		width := float64(rapid.IntRange(150, 700).Draw(t, "width"))
		// Without spaces, as in Japanese, lines have to be broken within a word.
		space := rapid.SampledFrom([]string{" ", ""}).Draw(t, "space")
		text := strings.Join(words, space)
		lines := wrap(text, width)
		for _, line := range lines {
			if widest(line) > width {
				t.Errorf("%q is too wide", line)
			}
		}
		if strings.Join(lines, space) != text {
			t.Errorf("got %q", lines)
		}
	})
}

func TestReadingsGiveEachValueWithItsMargin(t *testing.T) {
	t.Parallel()
	c := &Chart{Kind: Lines, XLabel: "Score", Percent: true, Traces: []Trace{
		{X: Numbers{495, 500}, Y: Numbers{0.5, 0.01}, Low: Numbers{0.488, 0}, High: Numbers{0.512, 0.05}, IntervalsOnlyRead: true},
		{X: Numbers{500}, Y: Numbers{0.123456}},
	}}
	want := []Place{
		{Title: "Score 495", Values: []string{"50.0% ± 1.2", ""}, Roundness: 1},
		{Title: "Score 500", Values: []string{"1.0% (0.0% to 5.0%)", "12.35%"}, Roundness: 4},
	}
	for _, width := range []float64{Wide, Narrow} {
		if diff := cmp.Diff(want, Draw(c, width).Readings[0].Places); diff != "" {
			t.Error(diff)
		}
	}
	if !bytes.Contains(c.CSV(), []byte(",495,0.5,,\n")) {
		t.Errorf("the CSV is %s", c.CSV())
	}
}
