// Package spelling names the valid word that a mistyped one is near to.
package spelling

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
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
