package registry

import (
	"fmt"
	"strconv"
	"strings"
)

// Sentence words a habit with a checked value as advice to a player, in one plain sentence.
type Sentence func(HabitSpec) string

// Say returns the sentence of a habit that takes no value.
func Say(sentence string) Sentence {
	return func(HabitSpec) string { return sentence }
}

// SayWithAll returns a sentence in which %s stands for the value, as in "6" or "6, 7 and 8".
func SayWithAll(format string) Sentence { return sayWith(format, ", ", " and ") }

// SayWithAny returns a sentence in which %s stands for the value, as in "6" or "6, 7 or 8".
func SayWithAny(format string) Sentence { return sayWith(format, ", ", " or ") }

// SayInOrder returns a sentence in which %s stands for the value, as in "ones, else yacht".
func SayInOrder(format string) Sentence { return sayWith(format, ", else ", ", else ") }

func sayWith(format, separator, lastSeparator string) Sentence {
	return func(spec HabitSpec) string {
		words := valueWords(spec)
		last := len(words) - 1
		if last == 0 {
			return fmt.Sprintf(format, words[0])
		}
		return fmt.Sprintf(format, strings.Join(words[:last], separator)+lastSeparator+words[last])
	}
}

// valueWords writes each part of a habit's value for a reader.
func valueWords(spec HabitSpec) []string {
	var words []string
	for _, number := range spec.Numbers {
		words = append(words, strconv.Itoa(number))
	}
	for _, box := range spec.Boxes {
		words = append(words, strings.ReplaceAll(box, "_", " "))
	}
	if spec.Expression != "" {
		words = append(words, spec.Expression)
	}
	return words
}
