package chart

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
)

// covering returns a typesetter whose font has every character of the charts: its own
// if it can, or else one of the system's. Without one it warns.
func (t *typesetter) covering(charts []*Chart) (*typesetter, string) {
	var all strings.Builder
	for _, c := range charts {
		fmt.Fprint(&all, c.Title, c.Caption, c.ValueLabel, c.XLabel, c.RowLabel, c.Rows, c.Columns)
		for _, trace := range c.Traces {
			all.WriteString(trace.Name)
		}
	}
	needed := slices.Compact(slices.Sorted(slices.Values([]rune(all.String() + "0123456789%.-…"))))
	best, missing := t, lacking(t.face.Face, needed)
	for _, path := range systemFonts(len(missing) > 0) {
		face := readFont(path)
		if face == nil {
			continue
		}
		if lacks := lacking(face, needed); len(lacks) < len(missing) {
			best, missing = typesetterOf(font.Face{Font: font.Font{Typeface: "System"}, Face: face}), lacks
		}
		if len(missing) == 0 {
			break
		}
	}
	if len(missing) == 0 {
		return best, ""
	}
	return best, fmt.Sprintf("no font on this system has %.12q, so the PNG charts cannot show it; the SVG charts and the page can. "+
		"For Japanese, install a font such as Noto Sans CJK", string(missing))
}

func lacking(face *sfnt.Font, needed []rune) []rune {
	var buffer sfnt.Buffer
	return slices.DeleteFunc(slices.Clone(needed), func(r rune) bool {
		index, err := face.GlyphIndex(&buffer, r)
		return err == nil && index != 0
	})
}

// readFont returns a file's first font, or nil if it has none that can be read.
func readFont(path string) *sfnt.Font {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil
	}
	face, _ := collection.Font(0)
	return face
}

var (
	fontFile   = regexp.MustCompile(`(?i)\.(ttf|otf|ttc|otc)$`)
	wideFont   = regexp.MustCompile(`(?i)cjk|goth|ipa|meiryo|hiragino|ヒラギノ|unicode|fallback|jp`)
	styledFont = regexp.MustCompile(`(?i)bold|italic|oblique|light|thin|black|serif|mono`)
)

// systemFonts lists the system's font files if they are wanted, the likeliest first.
func systemFonts(wanted bool) (paths []string) {
	if !wanted {
		return nil
	}
	home, _ := os.UserHomeDir() // Without a home there are just fewer places to look.
	dirs := []string{
		"/usr/share/fonts", "/usr/local/share/fonts", "/System/Library/Fonts", "/Library/Fonts", filepath.Join(os.Getenv("WINDIR"), "Fonts"),
		filepath.Join(home, ".fonts"), filepath.Join(home, ".local/share/fonts"), filepath.Join(home, "Library/Fonts"),
	}
	if own, set := os.LookupEnv("FIVEDICE_FONTS"); set {
		dirs = filepath.SplitList(own)
	}
	for _, dir := range dirs {
		// Most of these folders do not exist on any one system.
		_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if err == nil && fontFile.MatchString(path) {
				paths = append(paths, path)
			}
			return nil
		})
	}
	rank := func(path string) (rank int) {
		if !wideFont.MatchString(filepath.Base(path)) {
			rank += 2
		}
		if styledFont.MatchString(filepath.Base(path)) {
			rank++
		}
		return rank
	}
	slices.SortStableFunc(paths, func(a, b string) int { return rank(a) - rank(b) })
	return paths
}
