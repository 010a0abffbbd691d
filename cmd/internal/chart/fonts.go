package chart

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
	"gonum.org/v1/plot/font"
)

// fontsVariable names the environment variable that lists folders to search in place of the system's.
const fontsVariable = "FIVEDICE_FONTS"

// Patterns for the names of font files.
var (
	fontFile = regexp.MustCompile(`(?i)\.(ttf|otf|ttc|otc)$`)
	// manyScripts matches fonts that are likely to have Chinese, Japanese and Korean characters.
	manyScripts = regexp.MustCompile(`(?i)cjk|goth|ipa|meiryo|hiragino|ヒラギノ|unicode|fallback|jp`)
	// notPlain matches fonts that would look unlike the built-in one.
	notPlain = regexp.MustCompile(`(?i)bold|italic|oblique|light|thin|black|serif|mono`)
)

// charactersOf returns the characters that the charts' pictures may show, sorted and each once.
func charactersOf(charts []*Chart) []rune {
	texts := []string{" 0123456789%.-", leftOutMark} // those of numbers, and of the mark
	for _, c := range charts {
		c.withTexts(func(text string) string {
			texts = append(texts, text)
			return text
		})
	}
	characters := []rune(strings.ReplaceAll(strings.Join(texts, ""), "\n", ""))
	slices.Sort(characters)
	return slices.Compact(characters)
}

// bestTypesetter returns the typesetter whose font has most of the needed characters, and those that it
// lacks. It searches the system's fonts only if the preferred one lacks some.
func bestTypesetter(preferred *typesetter, needed []rune) (best *typesetter, missing []rune) {
	best = preferred
	missing = missingFrom(preferred.face.Face, needed)
	if len(missing) == 0 {
		return best, nil
	}
	for _, path := range fontFiles(fontFolders()) {
		face, err := readFont(path)
		if err != nil {
			continue // Systems hold fonts in formats that the library cannot read.
		}
		missingHere := missingFrom(face, needed)
		if len(missingHere) < len(missing) {
			best = newTypesetter(font.Face{Font: font.Font{Typeface: "System"}, Face: face})
			missing = missingHere
		}
		if len(missing) == 0 {
			break
		}
	}
	return best, missing
}

func missingCharactersWarning(missing []rune) string {
	const maxQuoted = 12
	return fmt.Sprintf("no font on this system has %.*q, so the PNG charts leave it out; "+
		"the SVG charts and the page show it. For Japanese, install a font such as Noto Sans CJK",
		maxQuoted, string(missing))
}

func missingFrom(face *sfnt.Font, needed []rune) []rune {
	const noGlyph = 0
	var buffer sfnt.Buffer
	var missing []rune
	for _, character := range needed {
		glyph, err := face.GlyphIndex(&buffer, character)
		if err != nil || glyph == noGlyph {
			missing = append(missing, character)
		}
	}
	return missing
}

// readFont returns a file's first font.
func readFont(path string) (*sfnt.Font, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	collection, err := sfnt.ParseCollection(data)
	if err != nil {
		return nil, err
	}
	return collection.Font(0)
}

// fontFolders lists where Linux, macOS and Windows keep fonts, unless the user has said where to look.
func fontFolders() []string {
	if list, isSet := os.LookupEnv(fontsVariable); isSet {
		return filepath.SplitList(list)
	}
	home, _ := os.UserHomeDir() // Without a home there are just fewer places to look.
	return []string{
		"/usr/share/fonts",
		"/usr/local/share/fonts",
		"/System/Library/Fonts",
		"/Library/Fonts",
		filepath.Join(os.Getenv("WINDIR"), "Fonts"),
		filepath.Join(home, ".fonts"),
		filepath.Join(home, ".local/share/fonts"),
		filepath.Join(home, "Library/Fonts"),
	}
}

// fontFiles lists the font files in and below some folders, in the order in which to try them.
func fontFiles(folders []string) []string {
	var paths []string
	visited := map[string]bool{}
	for _, folder := range folders {
		paths = append(paths, fontFilesBelow(folder, visited)...)
	}
	slices.SortStableFunc(paths, func(a, b string) int { return cmp.Compare(searchOrder(a), searchOrder(b)) })
	return paths
}

// fontFilesBelow lists the font files in and below a folder. It follows symbolic links, and passes over
// the folders already visited, since links can form a loop.
//
// Errors are ignored, since most of the folders do not exist on any one system.
func fontFilesBelow(folder string, visited map[string]bool) []string {
	realFolder, err := filepath.EvalSymlinks(folder)
	if err != nil || visited[realFolder] {
		return nil
	}
	visited[realFolder] = true
	if fontFile.MatchString(folder) && !isFolder(realFolder) {
		return []string{folder}
	}
	entries, _ := os.ReadDir(realFolder)
	var paths []string
	for _, entry := range entries {
		path := filepath.Join(realFolder, entry.Name())
		if isFolder(path) {
			paths = append(paths, fontFilesBelow(path, visited)...)
		} else if fontFile.MatchString(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// isFolder reports whether a path is a folder, or a link to one.
func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// searchOrder is lowest for the font to try first: one with many scripts, and among those a plain one.
func searchOrder(path string) int {
	name := filepath.Base(path)
	order := 0
	if !manyScripts.MatchString(name) {
		order += 2
	}
	if notPlain.MatchString(name) {
		order++
	}
	return order
}
