package sim

import (
	"encoding/json"
	"errors"
	"slices"

	"fivedice/internal/limits"
)

// gameGroups is the number of groups into which games are dealt by their number: game n is in
// group n mod gameGroups. More would steady the width of an interval, and enlarge the tally.
// It is part of the saved form.
const gameGroups = 32

// groupCounts has a count for each group of games.
type groupCounts [gameGroups]int64

// groupedScores is an entrant's histogram for each group of games. The zero value is empty.
type groupedScores struct {
	rows []groupCounts
	// rowNumbers holds, in place of a score's count, the number of its row, counted from 1.
	rowNumbers histogram
}

// countsOf returns the counts of a score, which the caller may add to.
func (g *groupedScores) countsOf(score int32) *groupCounts {
	number := g.rowNumbers.count(int(score))
	if number == 0 {
		g.rows = append(g.rows, groupCounts{})
		number = int64(len(g.rows))
		g.rowNumbers.add(score, number)
	}
	return &g.rows[number-1]
}

// at returns the counts of any score.
func (g *groupedScores) at(score int) groupCounts {
	number := g.rowNumbers.count(score)
	if number == 0 {
		return groupCounts{}
	}
	return g.rows[number-1]
}

// addGames counts the scores of consecutive games.
func (g *groupedScores) addGames(firstGame int64, scores []int32) {
	for slot, score := range scores {
		g.countsOf(score)[(uint64(firstGame)+uint64(slot))%gameGroups]++
	}
}

func (g *groupedScores) merge(other *groupedScores) {
	for score, number := range other.rowNumbers.all() {
		counts := g.countsOf(int32(score))
		for group, count := range other.rows[number-1] {
			counts[group] += count
		}
	}
}

// fits reports whether the groups have the given sizes, and add up to the whole histogram.
func (g *groupedScores) fits(whole *histogram, sizes groupCounts) bool {
	var found groupCounts
	for score, number := range g.rowNumbers.all() {
		var total int64
		for group, count := range g.rows[number-1] {
			found[group] += count
			total += count
		}
		if total != whole.count(score) {
			return false
		}
	}
	return found == sizes
}

// groupSizes returns how many of some consecutive games are in each group.
func groupSizes(firstGame, games int64) groupCounts {
	var sizes groupCounts
	for group := range sizes {
		sizes[group] = games / gameGroups
	}
	for extra := range games % gameGroups {
		sizes[(firstGame+extra)%gameGroups]++
	}
	return sizes
}

// MarshalJSON writes a row for each score, ascending: the score, and then its count in each group.
func (g *groupedScores) MarshalJSON() ([]byte, error) {
	rows := [][]int64{}
	for score, number := range g.rowNumbers.all() {
		rows = append(rows, append([]int64{int64(score)}, g.rows[number-1][:]...))
	}
	return json.Marshal(rows)
}

// UnmarshalJSON reads the rows that MarshalJSON wrote.
func (g *groupedScores) UnmarshalJSON(data []byte) error {
	var rows [][]int64
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	*g = groupedScores{}
	previous := int64(-maxScore - 1)
	for _, row := range rows {
		if len(row) != 1+gameGroups {
			return errors.New("a score needs a count for each group of games")
		}
		score, counts := row[0], row[1:]
		if score <= previous || score > maxScore || slices.Min(counts) < 0 || slices.Max(counts) > limits.MaxGames {
			return errors.New("grouped scores must ascend, with counts of games")
		}
		copy(g.countsOf(int32(score))[:], counts)
		previous = score
	}
	return nil
}
