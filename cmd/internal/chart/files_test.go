package chart

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
	"pgregory.net/rapid"
)

// sampleChart returns a small chart of any kind, with one name wherever a user's text can go.
func sampleChart(kind Kind, name string) *Chart {
	return &Chart{
		File: string(kind), Kind: kind, Title: name, Rows: []string{name}, Columns: []string{name},
		Panels: []Panel{{Name: name, Top: 2, Mean: Mark{X: 1, Label: "mean"}}}, XRange: [2]float64{0, 2},
		Traces: []Trace{{Name: name, X: Numbers{1}, Y: Numbers{2}}},
	}
}

// svgTexts returns what a chart's SVG says. It fails at bad XML, and at any element that a chart lacks.
func svgTexts(t rapid.TB, c *Chart) []string {
	t.Helper()
	var texts []string
	decoder := xml.NewDecoder(strings.NewReader(Draw(c, Wide).SVG()))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return texts
		}
		if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains([]string{"svg", "circle", "path", "text"}, token.Name.Local) {
				t.Errorf("element %s", token.Name.Local)
			}
		case xml.CharData:
			texts = append(texts, strings.TrimSpace(string(token)))
		}
	}
}

func TestUsersTextStaysTextInSVG(t *testing.T) {
	t.Parallel()
	markup := rapid.SampledFrom([]string{"</text><b/>", "<text ></text>", "&amp;", "]]>", "%s$1"})
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.OneOf(awkwardText, markup).Draw(t, "name") + "."
		kind := rapid.SampledFrom([]Kind{Lines, Panels, Dots, Heat}).Draw(t, "kind")
		places := 0
		for _, text := range svgTexts(t, sampleChart(kind, name)) {
			if slices.Equal(strings.Fields(text), strings.Fields(name)) {
				places++
			}
		}
		// The title, and two of the legend, the panel, the row and the column; Lines has only a legend.
		if want := map[Kind]int{Lines: 2, Panels: 3, Dots: 3, Heat: 3}[kind]; places != want {
			t.Errorf("the name is in %d places, want %d", places, want)
		}
	})
}

func TestStrategiesBeyondThePaletteAreOnlyInTheCSV(t *testing.T) {
	t.Parallel()
	c := &Chart{Kind: Lines, Selection: "The best are drawn."}
	for i := range Colours + 1 {
		trace := Trace{Name: fmt.Sprint("s", i), Owner: i, Colour: i, X: Numbers{0}, Y: Numbers{1}}
		c.Traces = append(c.Traces, trace)
	}
	c.Traces = append(c.Traces, Trace{Name: "rest", Owner: NoOwner, Colour: PaleGrey, X: Numbers{0}, Y: Numbers{1}})
	texts := svgTexts(t, c)
	for text, want := range map[string]bool{
		"s7": true, "s8": false, "rest": true, "The best are drawn. The CSV has all.": true,
	} {
		if slices.Contains(texts, text) != want {
			t.Errorf("%q drawn: %v", text, !want)
		}
	}
	if !bytes.Contains(c.CSV(), []byte("\ns8,")) {
		t.Error("the CSV lacks s8")
	}
}

func TestStackedBarsAddUp(t *testing.T) {
	t.Parallel()
	bars := Trace{Style: Stacked, X: Numbers{0, 1}, Y: Numbers{10, 50}}
	upper := stacked([]Trace{bars, bars})[1]
	if !slices.Equal(upper.Low, Numbers{10, 50}) || !slices.Equal(upper.High, Numbers{20, 100}) {
		t.Errorf("the upper bars run from %v to %v", upper.Low, upper.High)
	}
}

func TestFilesMakesThreeOfEachChart(t *testing.T) {
	t.Parallel()
	charts := []*Chart{sampleChart(Lines, "a"), sampleChart(Dots, "a"), sampleChart(Heat, "a")}
	files, warnings, err := Files(t.Context(), charts)
	if err != nil || len(warnings) > 0 || len(files) != 9 {
		t.Fatal(len(files), warnings, err)
	}
	for _, c := range charts {
		picture, err := png.DecodeConfig(bytes.NewReader(files[c.File+".png"]))
		if err != nil || picture.Width != 1200 {
			t.Errorf("%s: width %d, %v", c.File, picture.Width, err)
		}
	}

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Files(cancelled, charts); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}

func TestMissingCharactersAreWarnedOf(t *testing.T) {
	folder := t.TempDir()
	t.Setenv(fontsVariable, folder)
	fonts := map[string][]byte{"a.ttf": goregular.TTF, "cjk-bold.otf": nil, "cjk.ttc": nil, "cjk.txt": nil}
	for name, data := range fonts {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	_, warnings, err := Files(t.Context(), []*Chart{sampleChart(Dots, "a 六")})
	if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], `has "六"`) {
		t.Error(warnings, err)
	}
}

func TestLinksToFontFoldersAreFollowed(t *testing.T) {
	root := t.TempDir()
	for _, folder := range []string{"fonts", "more"} {
		if err := os.Mkdir(filepath.Join(root, folder), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(root, folder, folder+".ttf"), goregular.TTF, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for link, target := range map[string]string{"link": "fonts", "fonts/below": "more", "more/loop": "fonts"} {
		if err := os.Symlink(filepath.Join(root, target), filepath.Join(root, link)); err != nil {
			t.Skip("this system makes no symbolic links:", err)
		}
	}
	t.Setenv(fontsVariable, filepath.Join(root, "link"))
	// The only sound font is behind two links. It has a gopher, which the built-in font lacks.
	if err := os.WriteFile(filepath.Join(root, "fonts", "fonts.ttf"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	found, missing, err := findLetters([]rune("\uf800六"))
	if err != nil || string(missing) != "六" || len(found['\uf800'].outline) == 0 {
		t.Errorf("missing %q, %v", missing, err)
	}
}

func TestNoTextIsCut(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("stop when far ahead ", 9) + "of everybody"
	for _, kind := range []Kind{Lines, Panels, Dots, Heat} {
		c := sampleChart(kind, long)
		c.Heading = long
		c.Caption = long
		said := strings.Join(strings.Fields(strings.Join(svgTexts(t, c), " ")), " ")
		// The heading, the title and the caption, and the places that TestUsersTextStaysTextInSVG counts.
		want := map[Kind]int{Lines: 4, Panels: 5, Dots: 5, Heat: 5}[kind]
		if got := strings.Count(said, long); got != want {
			t.Errorf("%s: the text is whole in %d places, want %d", kind, got, want)
		}
	}
}
