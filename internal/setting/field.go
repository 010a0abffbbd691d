package setting

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Field ties a setting to its place in a T, such as a game's rules.
type Field[T any] struct {
	Info
	// Get reads the setting from a T, and Set writes it.
	Get func(from *T) Value
	Set func(to *T, value Value)
}

// NumberField returns the field of kind Number that is kept at the place given.
func NumberField[T any](info Info, place func(*T) *int) Field[T] {
	info.Kind = Number
	return Field[T]{
		Info: info,
		Get:  func(from *T) Value { return Value{Number: *place(from)} },
		Set:  func(to *T, value Value) { *place(to) = value.Number },
	}
}

// FlagField returns the field of kind Flag that is kept at the place given.
func FlagField[T any](info Info, place func(*T) *bool) Field[T] {
	info.Kind = Flag
	return Field[T]{
		Info: info,
		Get:  func(from *T) Value { return Value{Flag: *place(from)} },
		Set:  func(to *T, value Value) { *place(to) = value.Flag },
	}
}

// NumberedField returns the field of kind Numbered that is kept in the slice given.
// The slice has a place for each number of info.Index.
func NumberedField[T any](info Info, places func(*T) []int) Field[T] {
	info.Kind = Numbered
	get := func(from *T) Value {
		byNumber := map[int]int{}
		for i, value := range places(from) {
			if info.Index.AsList || value != 0 {
				byNumber[info.Index.First+i] = value
			}
		}
		return Value{ByNumber: byNumber}
	}
	set := func(to *T, value Value) {
		for number, given := range value.ByNumber {
			places(to)[number-info.Index.First] = given
		}
	}
	return Field[T]{Info: info, Get: get, Set: set}
}

// Fields is all the settings of a T, in the order in which they are listed and saved.
type Fields[T any] []Field[T]

// Infos returns the description of each setting.
func (fields Fields[T]) Infos() []Info {
	var infos []Info
	for _, field := range fields {
		infos = append(infos, field.Info)
	}
	return infos
}

// Values reads every setting from a T, by key.
func (fields Fields[T]) Values(from *T) map[string]Value {
	values := map[string]Value{}
	for _, field := range fields {
		values[field.Key] = field.Get(from)
	}
	return values
}

// Apply writes some settings, given by key, to a T. It returns an [*Error] for a key that
// is not among the fields, or a value of the wrong form. Ranges are for [Fields.Check].
func (fields Fields[T]) Apply(to *T, values map[string]Value) error {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		i := slices.IndexFunc(fields, func(field Field[T]) bool { return field.Key == key })
		if i < 0 {
			return &Error{Key: key, Cause: fmt.Errorf("there is no setting %q", key)}
		}
		if err := fields[i].checkForm(values[key]); err != nil {
			return &Error{Key: key, Cause: err}
		}
		fields[i].Set(to, values[key])
	}
	return nil
}

// Check returns an [*Error] for the first setting of a T that is out of range.
func (fields Fields[T]) Check(from *T) error {
	for _, field := range fields {
		value := field.Get(from)
		err := field.checkForm(value)
		if err == nil {
			err = field.checkRange(value)
		}
		if err != nil {
			return &Error{Key: field.Key, Cause: err}
		}
	}
	return nil
}

// Differences returns the settings in which a T differs from a base, by key. Each is
// written as the flag --set takes it.
func (fields Fields[T]) Differences(from, base *T) map[string]string {
	differences := map[string]string{}
	for _, field := range fields {
		text := field.text(field.Get(from))
		if text != field.text(field.Get(base)) {
			differences[field.Key] = text
		}
	}
	return differences
}

// checkForm reports words outside the vocabulary, and numbers outside the index.
func (info *Info) checkForm(value Value) error {
	if info.Kind == Word && len(value.Words) != 1 {
		return fmt.Errorf("%s takes one word, not %d", info.Key, len(value.Words))
	}
	if info.takesNumberOrWord() {
		return info.checkNumberOrWord(value)
	}
	names := info.Vocabulary.Names()
	for _, word := range value.Words {
		if !slices.Contains(names, word) {
			return fmt.Errorf("%s must be one of %s, not %q", info.Key, strings.Join(names, ", "), word)
		}
	}
	index := info.Index
	for _, number := range slices.Sorted(maps.Keys(value.ByNumber)) {
		if number < index.First || number > index.Last {
			return fmt.Errorf("%s: a %s must be %d to %d, not %d", info.Key, index.Noun, index.First, index.Last, number)
		}
	}
	return nil
}

func (info *Info) takesNumberOrWord() bool {
	return info.Kind == Number && len(info.Vocabulary.Terms) > 0
}

// checkNumberOrWord checks the range along with the form. A field keeps its word as a number
// outside the range, so once such a number was set, it would pass for the word.
func (info *Info) checkNumberOrWord(value Value) error {
	names := info.Vocabulary.Names()
	isWord := len(value.Words) == 1 && slices.Contains(names, value.Words[0])
	isNumber := len(value.Words) == 0 && value.Number >= info.Low && value.Number <= info.High
	if isWord || isNumber {
		return nil
	}
	return fmt.Errorf("%s must be %d to %d or %s, not %s: it is %s",
		info.Key, info.Low, info.High, strings.Join(names, " or "), info.text(value), info.Help)
}

func (info *Info) checkRange(value Value) error {
	numbers := slices.Sorted(maps.Values(value.ByNumber))
	if info.Kind == Number && len(value.Words) == 0 {
		numbers = []int{value.Number}
	}
	for _, number := range numbers {
		if number < info.Low || number > info.High {
			return fmt.Errorf("%s must be %d to %d, not %d: it is %s", info.Key, info.Low, info.High, number, info.Help)
		}
	}
	return nil
}

func (info *Info) text(value Value) string {
	switch info.Kind {
	case Number:
		if len(value.Words) > 0 {
			return strings.Join(value.Words, ",")
		}
		return strconv.Itoa(value.Number)
	case Flag:
		return strconv.FormatBool(value.Flag)
	case Word, Words:
		return strings.Join(value.Words, ",")
	case Numbered:
		var parts []string
		for _, number := range slices.Sorted(maps.Keys(value.ByNumber)) {
			part := strconv.Itoa(value.ByNumber[number])
			if !info.Index.AsList {
				part = strconv.Itoa(number) + ":" + part
			}
			parts = append(parts, part)
		}
		return strings.Join(parts, ",")
	}
	// Any text here would let two different rule sets pass for the same one.
	panic(fmt.Sprintf("setting: the field %q has no kind", info.Key))
}
