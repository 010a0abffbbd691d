package tune

import (
	"math"
	"slices"

	"fivedice/sim"
)

const (
	// maxRounds bounds how often a candidate can be judged.
	maxRounds = 12
	// errorRate is the accepted chance of judging the best candidate to be behind.
	errorRate = 0.05
	// minRoundGames is the shortest round, unless the budget allows only less.
	minRoundGames = 4 * folds
	// roundsPerBudget makes a round at least a sixteenth of what a candidate can still afford,
	// so that a large budget is not left unspent when the rounds run out.
	roundsPerBudget = 16
)

// roundFunc returns the sums of some candidates over the games that follow the ones already played.
type roundFunc func(candidates []int, played, games int64) ([]foldSums, error)

// race finds the best of some candidates in fewer games than playing them all to the end.
//
// It goes in rounds. In each, the candidates that are left play the same new games, about as many
// as in all earlier rounds together. The one with the highest total so far is the leader, and
// whoever is clearly behind it, by a paired t-test, is dropped. So poor candidates cost few games,
// and the budget goes to the close ones. The test's level is divided among all candidates and
// rounds (Bonferroni's correction), since each is another chance to drop the best by bad luck.
//
// Candidates are known only by their index, from 0, so they may be any strategies at all.
type race struct {
	// candidates is how many start. There must be at least one.
	candidates int
	// untuned is the candidate that stands for not tuning at all. It leads if it ties for the lead.
	untuned int
	// unit is the sum that stands for an objective of 1.
	unit int64
	// maxGames is the most games that one candidate plays.
	maxGames int64
	// budget is the most games that all of them play together. It must allow each at least one.
	budget int64
	// play plays each round.
	play roundFunc

	// history holds, by candidate and round, the sums over all games up to the end of that round.
	// It ends with the round in which the candidate was dropped.
	history [][]foldSums
	// gamesAfter holds, by round, the number of games up to the end of that round.
	gamesAfter []int64
	// spent counts the games so far, each once for every candidate that played it.
	spent int64
	// leader is the best candidate so far, and in the end the winner.
	leader int
}

// run plays rounds until one candidate is left, or the games or the rounds run out.
func (r *race) run() error {
	gamesOf := func(remaining int) int64 {
		affordable := (r.budget - r.spent) / int64(remaining)
		wanted := max(r.played(), affordable/roundsPerBudget, minRoundGames)
		games := min(wanted, affordable, r.maxGames-r.played())
		// The first round is always played, so that every candidate has a result.
		if r.spent > 0 && games < folds {
			return 0
		}
		return games
	}
	return r.playRounds(maxRounds, gamesOf, func(_ int, contenders []int) []int { return contenders })
}

// playRounds is the loop of every race. gamesOf gives the length of a round, or 0 to end the race.
// After a round, counted from 0, advance chooses who goes on of those that are not clearly behind.
func (r *race) playRounds(
	rounds int, gamesOf func(remaining int) int64, advance func(round int, contenders []int) []int,
) error {
	r.history = make([][]foldSums, r.candidates)
	remaining := make([]int, r.candidates)
	for candidate := range remaining {
		remaining[candidate] = candidate
	}
	dropAt := criticalT(errorRate / float64(rounds*r.candidates))
	isBehind := func(candidate int) bool { return r.gap(candidate).isBehind(dropAt) }
	for round := range rounds {
		games := gamesOf(len(remaining))
		if games == 0 || (round > 0 && len(remaining) == 1) {
			break
		}
		sums, err := r.play(remaining, r.played(), games)
		if err != nil {
			return err
		}
		r.spent += games * int64(len(remaining))
		r.addRound(remaining, sums, r.played()+games)
		r.chooseLeader(remaining)
		remaining = advance(round, slices.DeleteFunc(remaining, isBehind))
	}
	return nil
}

// played returns the games of the rounds so far.
func (r *race) played() int64 {
	if len(r.gamesAfter) == 0 {
		return 0
	}
	return r.gamesAfter[len(r.gamesAfter)-1]
}

// addRound adds each candidate's sums of one round to its history.
func (r *race) addRound(candidates []int, roundSums []foldSums, played int64) {
	isFirstRound := len(r.gamesAfter) == 0
	for i, candidate := range candidates {
		sums := slices.Clone(roundSums[i])
		if !isFirstRound {
			for fold, earlier := range r.sums(candidate) {
				sums[fold] += earlier
			}
		}
		r.history[candidate] = append(r.history[candidate], sums)
	}
	r.gamesAfter = append(r.gamesAfter, played)
}

// chooseLeader picks the highest total. A tie goes to the untuned candidate, or else to the first.
func (r *race) chooseLeader(candidates []int) {
	best := int64(math.MinInt64)
	for _, candidate := range candidates {
		total := r.sums(candidate).total()
		winsTie := total == best && candidate == r.untuned
		if total > best || winsTie {
			best = total
			r.leader = candidate
		}
	}
}

// lastRound returns the last round that a candidate played.
func (r *race) lastRound(candidate int) int { return len(r.history[candidate]) - 1 }

// games returns how many games a candidate played.
func (r *race) games(candidate int) int64 { return r.gamesAfter[r.lastRound(candidate)] }

// sums returns a candidate's sums over all the games that it played.
func (r *race) sums(candidate int) foldSums { return r.history[candidate][r.lastRound(candidate)] }

// value returns a candidate's mean objective.
func (r *race) value(candidate int) float64 {
	return float64(r.sums(candidate).total()) / float64(r.games(candidate)*r.unit)
}

// gap compares a candidate with the leader, over the games that both played.
func (r *race) gap(candidate int) difference {
	own, leaders, games := r.besideLeader(candidate)
	return compare(own, leaders, games, r.unit)
}

// besideLeader returns a candidate's sums and the leader's over the games that both played, and the number
// of those. The leader has played fewer only if exact figures chose it after it was dropped.
func (r *race) besideLeader(candidate int) (own, leaders foldSums, games int64) {
	round := min(r.lastRound(candidate), r.lastRound(r.leader))
	return r.history[candidate][round], r.history[r.leader][round], r.gamesAfter[round]
}

// gapInterval returns a 95% interval for the gap of a candidate in a finished race, or nil.
//
// A plain t interval would miss too often. The winner was picked for being ahead, so its luck
// counts against everyone else, and a candidate's games end just when it looks worst. Dividing the
// level among the candidates, any of which might have won, makes room for both. Most candidates
// also play few games, which is what compareCautiously allows for.
func (r *race) gapInterval(candidate int) *sim.Interval {
	own, leaders, games := r.besideLeader(candidate)
	gap := compareCautiously(own, leaders, games, r.unit)
	return gap.interval(alpha / float64(r.candidates))
}

// isTied reports whether a candidate of a finished race cannot be told from the winner: its interval
// holds 0 or, if it has none, it was never dropped.
func (r *race) isTied(candidate int) bool {
	if interval := r.gapInterval(candidate); interval != nil {
		return !excludesZero(interval)
	}
	return r.lastRound(candidate) == r.lastRound(r.leader)
}

// allAlike reports whether every candidate had the very same sums in the first round.
func (r *race) allAlike() bool {
	for _, rounds := range r.history {
		if !slices.Equal(rounds[0], r.history[r.leader][0]) {
			return false
		}
	}
	return true
}
