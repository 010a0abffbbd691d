//go:build !js

package chart

import (
	"bytes"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// fontsVariable names the environment variable that lists folders to search in place of the system's.
const fontsVariable = "FIVEDICE_FONTS"

// letter is a character's shape.
type letter struct {
	outline []font.Segment
	// unit is that of the outline, and advance the letter's width, both as shares of the font's size.
	unit, advance float64
}

type letters map[rune]letter

// take adds a character from a font, and reports whether the font has an outline for it.
func (found letters) take(face *font.Face, character rune) bool {
	if face == nil {
		return false
	}
	glyph, hasGlyph := face.NominalGlyph(character)
	outline, hasOutline := face.GlyphData(glyph).(font.GlyphOutline)
	unit := 1 / float64(face.Upem())
	found[character] = letter{outline: outline.Segments, unit: unit, advance: float64(face.HorizontalAdvance(glyph)) * unit}
	return hasGlyph && hasOutline
}

// findLetters takes characters from the built-in font, and looks for other fonts only if that lacks some.
func findLetters(characters []rune) (found letters, missing []rune, err error) {
	builtIn, err := font.ParseTTF(bytes.NewReader(liberationsansregular.TTF))
	if err != nil {
		return nil, nil, err
	}
	found = letters{}
	missing = slices.DeleteFunc(characters, func(character rune) bool { return found.take(builtIn, character) })
	if len(missing) == 0 {
		return found, nil, nil
	}
	fonts := otherFonts()
	fonts.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	return found, slices.DeleteFunc(missing, func(character rune) bool {
		fonts.SetScript(language.LookupScript(character))
		return found.take(fonts.ResolveFace(character), character)
	}), nil
}

// otherFonts returns the system's fonts, or those in the folders that the user has named. It passes over
// what cannot be read: the user hears of the characters that are missing for it.
func otherFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	folders, isSet := os.LookupEnv(fontsVariable)
	if !isSet {
		// The library insists on writing an index, and the user's own cache may be missing or read-only.
		if index, err := os.MkdirTemp("", "fivedice-fonts"); err == nil {
			_ = fonts.UseSystemFonts(index)
			_ = os.RemoveAll(index)
		}
	}
	for _, folder := range filepath.SplitList(folders) {
		for _, path := range fontFiles(folder) {
			if content, err := os.ReadFile(path); err == nil {
				_ = fonts.AddFont(bytes.NewReader(content), path, "")
			}
		}
	}
	return fonts
}

// fontFiles lists a path, which may itself be a font, and the fonts a few levels below it.
// A pattern follows links to folders, as a walk does not, and it ends even if they form a loop.
func fontFiles(folder string) []string {
	paths := []string{folder}
	for _, level := range []string{"", "*/", "*/*/", "*/*/*/"} {
		names, _ := fs.Glob(os.DirFS(folder), level+"*.[otOT][tT][cfCF]") // The pattern is well formed.
		for _, name := range names {
			paths = append(paths, filepath.Join(folder, name))
		}
	}
	return paths
}
