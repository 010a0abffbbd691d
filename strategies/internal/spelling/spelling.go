// Package spelling names the valid word nearest to a mistyped one.
package spelling

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Unknown returns the error for a word that is not among the valid ones of its kind.
func Unknown(kind, word string, valid []string) error {
	const longestWord, longestList = 60, 24
	if runes := []rune(word); len(runes) > longestWord {
		word = string(runes[:longestWord]) + "…"
	}
	nearest, distance := "", longestWord
	for _, candidate := range valid {
		typed, known := strings.ToLower(word), strings.ToLower(candidate)
		d := levenshtein.ComputeDistance(typed, known)
		if len(typed) >= 4 && strings.HasPrefix(known, typed) {
			d = min(d, 2)
		}
		if d < distance {
			nearest, distance = candidate, d
		}
	}
	if distance <= max(2, len(word)/3) {
		return fmt.Errorf("unknown %s %q; did you mean %q?", kind, word, nearest)
	}
	if len(valid) > longestList {
		return fmt.Errorf("unknown %s %q; the nearest is %q", kind, word, nearest)
	}
	return fmt.Errorf("unknown %s %q; choose from %s", kind, word, strings.Join(valid, ", "))
}
