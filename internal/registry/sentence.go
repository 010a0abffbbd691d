package registry

import (
	"fmt"
	"slices"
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

// and joins the conditions of a habit, in its When.
const and = " && "

// Sentence words a habit as advice to a player, as in "If row 5 has a mark, open no rows but 6, 7 and 8."
// Of an unknown habit, or one without a valid value, it writes the name.
func (c *Catalogue) Sentence(h HabitSpec) string {
	info := c.Habit(h.Name)
	if info == nil || info.Check(h) != nil {
		return h.Name
	}
	sentence := info.sentence(h)
	if h.When == "" {
		return sentence
	}
	conditions := c.conditionsOf(h)
	if conditions == nil {
		return sentence + " Do so only when " + h.When + "."
	}
	// A sentence that opens with a condition of its own takes that as one more.
	for _, own := range c.Conditions() {
		if rest, opens := strings.CutPrefix(sentence, "Once "+own.Phrase+", "); opens {
			conditions = append(conditions, own)
			sentence = rest
		}
	}
	phrases := phrasesOf(conditions)
	for _, opening := range []string{"If ", "Once ", "While ", "When "} {
		if rest, opens := strings.CutPrefix(sentence, opening); opens {
			return "If " + strings.Join(phrases, " and ") + " and " + rest
		}
	}
	return "If " + strings.Join(phrases, " and ") + ", " + strings.ToLower(sentence[:1]) + sentence[1:]
}

// phrasesOf words some conditions, but none that a stricter one implies. A floor and a ceiling on one number get
// one phrase, in the place of the floor's.
func phrasesOf(all []Condition) []string {
	conditions := slices.DeleteFunc(slices.Clone(all), func(c Condition) bool { return slices.ContainsFunc(all, c.isLooserThan) })
	phrases := make([]string, len(conditions))
	for i, condition := range conditions {
		phrases[i] = condition.Phrase
	}
	for i, floor := range conditions {
		isItsCeiling := func(c Condition) bool { return c.IsCeiling && c.Span == floor.Span && c.Bound >= floor.Bound }
		j := slices.IndexFunc(conditions, isItsCeiling)
		if j < 0 || floor.IsCeiling || floor.Span == "" {
			continue
		}
		values := fmt.Sprintf("%d to %d", floor.Bound, conditions[j].Bound)
		if floor.Bound == conditions[j].Bound {
			values = fmt.Sprintf("exactly %d", floor.Bound)
		}
		phrases[i] = fmt.Sprintf(floor.Span, values)
		phrases[j] = ""
	}
	return slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" })
}

// Notes returns the small print of some checked habits and of their conditions, each sentence once.
func (c *Catalogue) Notes(habits []HabitSpec) []string {
	var notes []string
	add := func(note string) {
		if note != "" && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	for _, h := range habits {
		for _, condition := range c.conditionsOf(h) {
			add(condition.Note)
		}
		if note := c.Habit(h.Name).note; note != nil {
			add(note(h))
		}
	}
	return notes
}

// conditionsOf returns the conditions of which a habit's When is made, or nil unless the catalogue has them all.
func (c *Catalogue) conditionsOf(h HabitSpec) []Condition {
	if c.Conditions == nil || h.When == "" {
		return nil
	}
	known := c.Conditions()
	var conditions []Condition
	for when := range strings.SplitSeq(h.When, and) {
		i := slices.IndexFunc(known, func(condition Condition) bool { return condition.When == when })
		if i < 0 {
			return nil
		}
		conditions = append(conditions, known[i])
	}
	return conditions
}
