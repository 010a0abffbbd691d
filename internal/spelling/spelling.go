// Package spelling says which spellings are the same word, and names the valid word that a
// mistyped one is near to.
package spelling

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

const (
	// longestWord is how much of a mistyped word is compared and quoted.
	longestWord = 60
	// longestList is the most valid words that a message lists.
	longestList = 48
	// A valid word is suggested if it is this many edits away, or a third of the typed word's length,
	// but never if over half of what was typed has to change.
	nearEdits = 2
	// shortestPrefix is from what length the start of a valid word counts as near to it.
	shortestPrefix = 4
)

// Fold returns the form in which words are compared: lower case and normal width, without
// spaces, dashes, underscores or apostrophes. So "Stop At" and "stop_at" fold alike.
func Fold(word string) string {
	fold := func(r rune) rune {
		const drop = -1
		isDash := unicode.Is(unicode.Pd, r)
		if isDash || unicode.IsSpace(r) || strings.ContainsRune("_'’", r) {
			return drop
		}
		return unicode.ToLower(r)
	}
	return strings.Map(fold, norm.NFKC.String(word))
}

// Find returns the valid word that some text spells. An exact match comes first, since
// the names of two strategies may fold alike.
func Find(text string, valid []string) (word string, found bool) {
	if slices.Contains(valid, text) {
		return text, true
	}
	folded := Fold(text)
	for _, word := range valid {
		if Fold(word) == folded {
			return word, true
		}
	}
	return "", false
}

// Unknown returns the error for a word that is not among the valid ones of its kind.
func Unknown(kind, word string, valid []string) error {
	if letters := []rune(word); len(letters) > longestWord {
		word = string(letters[:longestWord]) + "…"
	}
	nearest, edits := findNearest(word, valid)
	length := utf8.RuneCountInString(word)
	if edits <= min(max(nearEdits, length/3), length/2) {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, word, nearest)
	}
	if len(valid) > longestList {
		valid = append(slices.Clone(valid[:longestList]), fmt.Sprintf("and %d more", len(valid)-longestList))
	}
	return fmt.Errorf("unknown %s %q; choose from %s", kind, word, strings.Join(valid, ", "))
}

func findNearest(word string, valid []string) (nearest string, fewestEdits int) {
	typed := strings.ToLower(word)
	fewestEdits = longestWord
	for _, candidate := range valid {
		known := strings.ToLower(candidate)
		edits := levenshtein.ComputeDistance(typed, known)
		if utf8.RuneCountInString(typed) >= shortestPrefix && strings.HasPrefix(known, typed) {
			edits = min(edits, nearEdits)
		}
		if edits < fewestEdits {
			nearest = candidate
			fewestEdits = edits
		}
	}
	return nearest, fewestEdits
}
