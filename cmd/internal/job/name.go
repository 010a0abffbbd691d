package job

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode"

	"fivedice/internal/configfile"
)

// FolderName returns NAME-HASH, the default name of a config's results folder. The hash covers the
// experiment, its length and purpose, which is empty for a run and tells other commands apart.
//
// A command finds its checkpoint by this name, so what is hashed must never change.
func FolderName(config *configfile.Config, purpose string) string {
	const hashBytes = 4
	if config.OnlyDiffs {
		purpose += " until diff"
	}
	if config.RuleSweep != nil {
		for _, setting := range config.RuleSweep.Settings {
			purpose += fmt.Sprint(config.RuleSweep.Variables, setting.Values, setting.Config.Identity())
		}
	}
	hash := sha256.Sum256(fmt.Append(nil, config.Identity(), config.Games, config.Until, purpose))
	return fmt.Sprintf("%s-%x", safeFileName(config.Name), hash[:hashBytes])
}

// safeFileName keeps the letters and digits of any script, and turns all else into hyphens.
func safeFileName(name string) string {
	// A rune takes up to four bytes, and file systems allow 255 in a name.
	const maxRunes = 50
	hyphenated := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_' {
			return r
		}
		return '-'
	}, name)
	runes := []rune(strings.Trim(hyphenated, "-"))
	if len(runes) == 0 {
		return "experiment"
	}
	return string(runes[:min(len(runes), maxRunes)])
}
