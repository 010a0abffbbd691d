// Package setting describes the keys that a game adds to a config: its house rules, and
// the keys of a position.
//
// A game lists each key once, as a [Field]. Reading configs and flags, checking ranges,
// the schema and the docs all follow from that list, so none of them knows the game.
package setting

import "fivedice/internal/spelling"

// Kind is the form of a setting's value.
type Kind int

// The kinds of setting. Each names the field of [Value] that holds it.
const (
	// Number is a whole number, in Value.Number. If the setting has a vocabulary, it may be one of
	// those words instead, the only one in Value.Words.
	Number Kind = iota + 1
	// Flag is true or false, in Value.Flag.
	Flag
	// Word is one word of a vocabulary, the only one in Value.Words.
	Word
	// Words is a list of different words of a vocabulary, in Value.Words.
	Words
	// Numbered is a whole number for each row, face or the like, in Value.ByNumber.
	Numbered
)

// Value is a setting's value. The setting's [Kind] says which field is in use.
type Value struct {
	Number int
	Flag   bool
	// Words holds each word by its name, never by an alias.
	Words []string
	// ByNumber may leave some numbers out. Those keep their defaults.
	ByNumber map[int]int
}

// Info describes a setting to the code that reads, lists or documents it.
type Info struct {
	// Key is the setting's name in a config.
	Key string
	// Help says what it means, in a few words.
	Help string
	Kind Kind
	// Low and High bound a Number, and each value of a Numbered setting.
	Low, High int
	// Vocabulary lists what a setting of kind Word or Words may hold, or the words that may stand
	// in place of a Number.
	Vocabulary Vocabulary
	// Index says what the values of a Numbered setting belong to.
	Index Index
	// DefaultWord, unless empty, may be written in place of a value to ask for the default.
	DefaultWord string
	// Placeholder stands for the value in a flag's help, as in --open BOXES.
	Placeholder string
	// OnlyPreset, unless empty, is the only rule set that has this house rule.
	OnlyPreset string
}

// Index describes the things that a Numbered setting has a value for.
type Index struct {
	// Noun says what one of them is, such as "row".
	Noun string
	// First and Last are the numbers of the first and the last.
	First, Last int
	// AsList is true if the values may be written as a plain list, from First to Last.
	// They are then saved that way too.
	AsList bool
	// Mirrored is true if such a list may stop at the middle value, and the rest is its mirror image.
	Mirrored bool
}

// Vocabulary is the words that may stand in some place.
type Vocabulary struct {
	// Noun says what one of the words is, such as "box".
	Noun  string
	Terms []Term
}

// Term is a word of a vocabulary, and the other names that people use for it.
type Term struct {
	Name    string
	Aliases []string
}

// Names returns the vocabulary's words, without their aliases.
func (v Vocabulary) Names() []string {
	var names []string
	for _, term := range v.Terms {
		names = append(names, term.Name)
	}
	return names
}

// Find returns the word that some text spells, by its name or by an alias.
func (v Vocabulary) Find(text string) (name string, found bool) {
	for _, term := range v.Terms {
		if _, isAlias := spelling.Find(text, term.Aliases); isAlias {
			return term.Name, true
		}
	}
	return spelling.Find(text, v.Names())
}

// Error says that one setting has a value which the game does not allow.
type Error struct {
	// Key names the setting.
	Key string
	// Cause is the whole message, and names the setting too.
	Cause error
}

func (e *Error) Error() string { return e.Cause.Error() }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }
