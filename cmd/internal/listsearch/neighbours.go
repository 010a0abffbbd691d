package listsearch

import (
	"fmt"
	"slices"
)

// unused returns the options that a list lacks.
func (s *search) unused(list List) []int {
	var unused []int
	for option := range s.options {
		if !slices.Contains(list, option) {
			unused = append(unused, option)
		}
	}
	return unused
}

// insertions returns the lists that have one more option. Each option is tried at the end first,
// since a race gives a tie to the earlier list, and advice is easier to learn if it grows at its end.
func (s *search) insertions(list List) []List {
	var lists []List
	for _, option := range s.unused(list) {
		for place := len(list); place >= 0; place-- {
			lists = append(lists, inserted(list, place, option))
		}
	}
	return lists
}

// replacements returns the lists that have another option in one place.
func (s *search) replacements(list List) []List {
	var lists []List
	for _, option := range s.unused(list) {
		for place := range list {
			lists = append(lists, inserted(deleted(list, place), place, option))
		}
	}
	return lists
}

// variations returns the lists that have a variant in the place of one option.
func (s *search) variations(list List) []List {
	var lists []List
	for place, option := range list {
		for _, variant := range s.variants(option) {
			if s.isVariant(variant) {
				s.origins[variant] = s.originOf(option)
			}
			if !slices.Contains(list, variant) {
				lists = append(lists, inserted(deleted(list, place), place, variant))
			}
		}
	}
	return lists
}

func (s *search) isVariant(option int) bool { return option >= s.options }

func (s *search) originOf(option int) int {
	if s.isVariant(option) {
		return s.origins[option]
	}
	return option
}

// withVariantsOf returns a list in which each option is varied as it is in another.
func (s *search) withVariantsOf(list, other List) List {
	varied := slices.Clone(list)
	for _, option := range other {
		if place := slices.Index(list, s.originOf(option)); place >= 0 {
			varied[place] = option
		}
	}
	return varied
}

// reorderings returns the lists that have one option in another place.
func reorderings(list List) []List {
	var lists []List
	for from, option := range list {
		for to := range list {
			if to != from {
				lists = append(lists, inserted(deleted(list, from), to, option))
			}
		}
	}
	return lists
}

// deletions returns the lists that lack one option.
func deletions(list List) []List {
	var lists []List
	for place := range list {
		lists = append(lists, deleted(list, place))
	}
	return lists
}

func inserted(list List, place, option int) List {
	return slices.Concat(list[:place], List{option}, list[place:])
}

func deleted(list List, place int) List {
	return slices.Concat(list[:place], list[place+1:])
}

func withoutRepeats(lists []List) []List {
	var different []List
	seen := map[string]bool{}
	for _, list := range lists {
		key := fmt.Sprint(list)
		if !seen[key] {
			seen[key] = true
			different = append(different, list)
		}
	}
	return different
}
