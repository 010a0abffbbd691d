package report

import (
	"fmt"
	"slices"
)

// Where all seats share the dice, two players that make the same moves tie in every game. A win rate then
// means something other than it seems to, so the headlines say so.

// tieFindings says who is bound to tie with whom. It is empty unless the run is about winning.
func (r *Results) tieFindings() []string {
	if len(r.sameMoves) == 0 || !r.judgedByWins() {
		return nil
	}
	strategies, opponents := r.sameMoves[:len(r.Strategies)], r.sameMoves[len(r.Strategies):]
	if r.Tournament {
		return r.tournamentTies(strategies)
	}

	var sentences []string
	if group := firstGroup(opponents); group != nil {
		who := fmt.Sprintf("The %d opponents", len(group))
		if len(group) < len(opponents) {
			who = "Opponents " + listInProse(group, func(i int) string { return fmt.Sprint(i + 1) })
		}
		sentences = append(sentences, who+" make the same moves on the same dice, and so count as one: "+
			"whoever beats one of them beats them all.")
	}
	var tied []int
	for i, first := range strategies {
		if slices.Contains(opponents, first) {
			tied = append(tied, i)
		}
	}
	if len(tied) > 0 {
		sentences = append(sentences, r.tieWithOpponents(tied, opponents))
	}
	return sentences
}

// tieWithOpponents says that each of some strategies plays as an opponent does.
func (r *Results) tieWithOpponents(tied, opponents []int) string {
	whom := "an opponent"
	if len(opponents) == 1 {
		whom = "the opponent"
	} else if len(slices.Compact(slices.Clone(opponents))) == 1 {
		whom = "the opponents"
	}
	if len(tied) == 1 {
		return fmt.Sprintf("%s makes the same moves as %s, so they always tie.", r.nameOf(tied[0]), whom)
	}
	return fmt.Sprintf("%s each make the same moves as %s, so they always tie.", listInProse(tied, r.nameOf), whom)
}

func (r *Results) tournamentTies(strategies []int) []string {
	strategies = slices.Clone(strategies)
	for i := range strategies {
		if r.standsIn(i) {
			strategies[i] = -1 - i // It meets nobody whom it copies, so it gets a number of its own.
		}
	}
	group := firstGroup(strategies)
	if group == nil {
		return nil
	}
	return []string{listInProse(group, r.nameOf) +
		" make the same moves, so at one table they always tie, and split their wins."}
}

// firstGroup returns the places of the first number that a list holds more than once, or nil.
func firstGroup(numbers []int) []int {
	places := map[int][]int{}
	for place, number := range numbers {
		places[number] = append(places[number], place)
	}
	for _, number := range numbers {
		if len(places[number]) > 1 {
			return places[number]
		}
	}
	return nil
}

// alwaysTies reports whether strategy i makes the same moves as all of its opponents.
func (r *Results) alwaysTies(i int) bool {
	if len(r.sameMoves) == 0 || len(r.Opponents) == 0 {
		return false
	}
	differs := func(first int) bool { return first != r.sameMoves[i] }
	return !slices.ContainsFunc(r.sameMoves[len(r.Strategies):], differs)
}
