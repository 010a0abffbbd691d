package configfile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/setting"
	"fivedice/internal/spelling"
)

// This file reads and writes house rules and the keys of a position. It goes by the kind of
// each setting alone. Ranges, and how settings go together, are for the game to check.

func settingKeys(infos []setting.Info) []string {
	return mapped(infos, func(info setting.Info) string { return info.Key })
}

// readSettings reads the settings that are among the fields, and leaves out those at their default.
func readSettings(fields map[string]*node, infos []setting.Info) (map[string]setting.Value, error) {
	values := map[string]setting.Value{}
	for _, info := range infos {
		n := fields[info.Key]
		if n == nil {
			continue
		}
		asksForDefault := info.DefaultWord != "" && n.is(info.DefaultWord)
		if asksForDefault {
			continue
		}
		value, err := readSetting(n, info)
		if err != nil {
			return nil, err
		}
		values[info.Key] = value
	}
	return values, nil
}

func readSetting(n *node, info setting.Info) (setting.Value, error) {
	switch info.Kind {
	case setting.Number:
		return readNumberSetting(n, info)
	case setting.Flag:
		flag, err := n.boolean()
		return setting.Value{Flag: flag}, err
	case setting.Word:
		word, err := readTerm(n, info.Vocabulary)
		return setting.Value{Words: []string{word}}, err
	case setting.Words:
		words, err := readTerms(n, info.Vocabulary)
		return setting.Value{Words: words}, err
	case setting.Numbered:
		byNumber, err := readNumbered(n, info)
		return setting.Value{ByNumber: byNumber}, err
	default:
		return setting.Value{}, n.wrapError(unknownKindError(info.Key))
	}
}

// readNumberSetting reads a whole number, or a word that the setting takes in place of one.
func readNumberSetting(n *node, info setting.Info) (setting.Value, error) {
	words := info.Vocabulary.Names()
	if word, found := spelling.Find(n.text, words); found {
		return setting.Value{Words: []string{word}}, nil
	}
	number, err := n.integer()
	if err != nil && len(words) > 0 {
		return setting.Value{}, n.expected("a whole number or " + strings.Join(words, " or "))
	}
	return setting.Value{Number: number}, err
}

// readTerm reads a word of a vocabulary or one of its aliases, and returns the word.
func readTerm(n *node, vocabulary setting.Vocabulary) (string, error) {
	if name, found := vocabulary.Find(n.text); found {
		return name, nil
	}
	return n.word(vocabulary.Noun, vocabulary.Names())
}

// readTerms reads a list of one or more different words of a vocabulary.
func readTerms(n *node, vocabulary setting.Vocabulary) ([]string, error) {
	var words []string
	for _, item := range n.elements() {
		word, err := readTerm(item, vocabulary)
		if err != nil {
			return nil, err
		}
		if slices.Contains(words, word) {
			return nil, item.errorf("%s is listed twice", word)
		}
		words = append(words, word)
	}
	if len(words) == 0 {
		return nil, n.expected("a list with at least one " + vocabulary.Noun)
	}
	return words, nil
}

// readNumbered reads a value for each row, face or the like: by number, or if it may be, as a list.
func readNumbered(n *node, info setting.Info) (map[int]int, error) {
	isByNumber := n.kind == mappingNode || strings.Contains(normalize(n.text), ":")
	if info.Index.AsList && !isByNumber {
		return readNumberedList(n, info)
	}
	return readNumberedPairs(n, info.Index)
}

// readNumberedList reads all the values in order, or those up to the middle if they may be mirrored.
func readNumberedList(n *node, info setting.Info) (map[int]int, error) {
	values, err := n.integers()
	if err != nil {
		return nil, err
	}
	index := info.Index
	fullLength := index.Last - index.First + 1
	halfLength := (fullLength + 1) / 2
	isHalf := index.Mirrored && len(values) == halfLength
	if len(values) != fullLength && !isHalf {
		orHalf := ""
		if index.Mirrored {
			middle := index.First + halfLength - 1
			orHalf = fmt.Sprintf(", or %d for %ss %d to %d", halfLength, index.Noun, index.First, middle)
		}
		return nil, n.errorf("%s needs %d numbers, for %ss %d to %d%s; it has %d",
			info.Key, fullLength, index.Noun, index.First, index.Last, orHalf, len(values))
	}

	byNumber := map[int]int{}
	for i, value := range values {
		byNumber[index.First+i] = value
		if isHalf {
			byNumber[index.Last-i] = value
		}
	}
	return byNumber, nil
}

// readNumberedPairs reads {1: 7, 6: 5} or 1:7,6:5. Without a space after the colon, YAML takes
// the 6:5 in {6:5} for a key with no value, so that is split too.
func readNumberedPairs(n *node, index setting.Index) (map[int]int, error) {
	keys := n.keys
	if n.kind != mappingNode {
		keys = n.elements()
	}
	byNumber := map[int]int{}
	for i, key := range keys {
		var value *node
		before, after, hasColon := strings.Cut(normalize(key.text), ":")
		switch {
		case n.kind == mappingNode && n.items[i].kind != emptyNode:
			value = n.items[i]
		case hasColon:
			value = key.withText(after)
			key = key.withText(before)
		default:
			return nil, key.expected("a " + index.Noun + " and its number, as in 6:5")
		}
		number, err := key.integerBetween("a "+index.Noun, index.First, index.Last)
		if err != nil {
			return nil, err
		}
		if _, given := byNumber[number]; given {
			return nil, key.errorf("%s %d is given twice", index.Noun, number)
		}
		byNumber[number], err = value.integer()
		if err != nil {
			return nil, err
		}
	}
	return byNumber, nil
}

// settingsToNode writes settings in the order of their infos. Every one must have a value.
func settingsToNode(values map[string]setting.Value, infos []setting.Info) *node {
	n := newMapping()
	for _, info := range infos {
		n.add(info.Key, settingToNode(values[info.Key], info))
	}
	return n
}

func settingToNode(value setting.Value, info setting.Info) *node {
	switch info.Kind {
	case setting.Number:
		if len(value.Words) > 0 {
			return newText(value.Words[0])
		}
		return newInteger(value.Number)
	case setting.Flag:
		return newBoolean(value.Flag)
	case setting.Word:
		return newText(value.Words[0])
	case setting.Words:
		return newList(value.Words, newText)
	case setting.Numbered:
		return numberedToNode(value.ByNumber, info.Index)
	default:
		panic(unknownKindError(info.Key))
	}
}

func numberedToNode(byNumber map[int]int, index setting.Index) *node {
	numbers := slices.Sorted(maps.Keys(byNumber))
	if index.AsList {
		return newList(numbers, func(number int) *node { return newInteger(byNumber[number]) })
	}
	n := newMapping()
	for _, number := range numbers {
		n.add(strconv.Itoa(number), newInteger(byNumber[number]))
	}
	return n
}
