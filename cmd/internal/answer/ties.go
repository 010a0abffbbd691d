package answer

import (
	"fmt"
	"maps"
	"slices"
)

// Where all seats share the dice, two players that make the same moves tie in every game. A win rate then
// means something other than it seems to, so the headlines say so.

// tieFindings says who is bound to tie with whom. It is empty unless the run is about winning.
func (r *Results) tieFindings() []string {
	if len(r.firstAlike) == 0 || !r.judgedByWins() {
		return nil
	}
	strategies, opponents := r.firstAlike[:len(r.Strategies)], r.firstAlike[len(r.Strategies):]
	if r.Tournament {
		return r.tournamentTies(strategies)
	}

	var sentences []string
	for _, group := range groupsOf(opponents, func(int) bool { return true }) {
		who := fmt.Sprintf("The %d opponents", len(group))
		if len(group) < len(opponents) {
			who = "Opponents " + listInProse(group, func(i int) string { return fmt.Sprint(i + 1) })
		}
		sentences = append(sentences, who+" make the same moves on the same dice, and so count as one: "+
			"whoever beats one of them beats them all.")
	}
	tied := slices.DeleteFunc(r.ranking(), func(i int) bool { return !slices.Contains(opponents, strategies[i]) })
	if len(tied) > 0 {
		sentences = append(sentences, listInProse(tied, r.nameOf)+" will always tie with an opponent, who makes the same moves.")
	}
	return sentences
}

func (r *Results) tournamentTies(firstAlike []int) []string {
	hasSeats := func(i int) bool { return !r.standsIn(i) } // A stand-in never meets its twin.
	var sentences []string
	for _, group := range groupsOf(firstAlike, hasSeats) {
		sentences = append(sentences, listInProse(group, r.nameOf)+
			" make the same moves, so at one table they always tie, and split their wins.")
	}
	return sentences
}

// groupsOf returns each group of two or more places that count, and have the same number in a list.
func groupsOf(numbers []int, counts func(place int) bool) [][]int {
	places := map[int][]int{}
	for place, number := range numbers {
		if counts(place) {
			places[number] = append(places[number], place)
		}
	}
	var groups [][]int
	for _, number := range slices.Sorted(maps.Keys(places)) {
		if len(places[number]) > 1 {
			groups = append(groups, places[number])
		}
	}
	return groups
}

// alwaysTies reports whether strategy i makes the same moves as all of its opponents.
func (r *Results) alwaysTies(i int) bool {
	if len(r.firstAlike) == 0 || len(r.Opponents) == 0 {
		return false
	}
	differs := func(first int) bool { return first != r.firstAlike[i] }
	return !slices.ContainsFunc(r.firstAlike[len(r.Strategies):], differs)
}
