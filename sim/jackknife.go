package sim

import (
	"math"

	"fivedice/internal/limits"
	"fivedice/internal/sample"
)

// winJackknife gives the error of a difference between win shares that come from histograms.
//
// Such a share sets every score against every other, so it is not an average of one figure a game,
// and no sum of squares gives its error. Nor do the two shares' own errors: the strategies played the
// same dice, and for near twins almost all of the luck cancels. So the games are dealt into groups,
// and all shares are worked out again with each group left out in turn, for all entrants at once.
// How far a difference moves then gives its variance. This is the delete-a-group jackknife.
type winJackknife struct {
	games int64
	sizes groupCounts
	// shifts holds, by strategy and group, how much leaving out the group changes the win share.
	shifts [][gameGroups]float64
}

// newWinJackknife needs a tally with grouped scores, and at least two games.
func newWinJackknife(d *tallyData) *winJackknife {
	j := &winJackknife{games: d.Games, sizes: groupSizes(d.First, d.Games)}
	histograms := d.histogramsByEntrant()

	// The estimates are those without each group, and last the one from all the games.
	const allGames = gameGroups
	var estimates [gameGroups + 1]shareEstimate
	for i := range estimates {
		estimates[i] = newShareEstimate(&d.Setup, d.Games)
		if i != allGames {
			estimates[i].games -= j.sizes[i]
		}
	}
	for _, score := range scoresInAny(histograms) {
		for entrant, h := range histograms {
			count := h.count(score)
			estimates[allGames].equal[entrant] = count
			for group, leftOut := range d.Counts.Groups[entrant].at(score) {
				estimates[group].equal[entrant] = count - leftOut
			}
		}
		for i := range estimates {
			estimates[i].addScore()
		}
	}

	j.shifts = make([][gameGroups]float64, len(d.Setup.Strategies))
	for strategy := range j.shifts {
		for group := range gameGroups {
			j.shifts[strategy][group] = estimates[group].shares[strategy] - estimates[allGames].shares[strategy]
		}
	}
	return j
}

// margin returns half the width of the interval that misses the true difference of a pair's win
// shares with chance alpha. There must be at least sample.FewestForInterval games.
func (j *winJackknife) margin(p pair, alpha float64) float64 {
	var sum float64
	var groups int64
	for group, size := range j.sizes {
		if size == 0 {
			continue
		}
		// With this weight, each term has the variance for its expected value, whatever the group's size.
		weight := float64(j.games-size) / float64(size)
		shift := j.shifts[p.a][group] - j.shifts[p.b][group]
		sum += float64(weight * shift * shift)
		groups++
	}
	return float64(sample.StudentQuantile(alpha/2, groups-1) * math.Sqrt(sum/float64(groups)))
}

// shareEstimate works out the win shares of some games from their histograms, a score at a time,
// from the lowest up. It gives what independentWins does, up to rounding. But it handles only fixed
// opponents and tournaments, and so can do without visiting each table, of which there may be thousands.
type shareEstimate struct {
	setup *setup
	games int64
	// By entrant: how many of its games ended below the current score, and how many on it.
	lower, equal []int64
	// shares holds, by strategy, the part of its win share that the scores so far bring.
	shares []float64
}

func newShareEstimate(s *setup, games int64) shareEstimate {
	entrants := len(s.Strategies) + len(s.Opponents)
	return shareEstimate{
		setup:  s,
		games:  games,
		lower:  make([]int64, entrants),
		equal:  make([]int64, entrants),
		shares: make([]float64, len(s.Strategies)),
	}
}

// tieDraws are the nodes of two-point Gauss-Legendre quadrature from 0 to 1. As tieSplitter explains,
// the share that a score brings is an integral over a draw that breaks ties. With at most three
// rivals the integrand is at most cubic, so its average at these two draws is the integral.
var tieDraws = [...]float64{0.21132486540518713, 0.7886751345948129}

// addScore adds what the current score brings, once equal has been set, and moves on.
func (e *shareEstimate) addScore() {
	s := e.setup
	scale := 1 / float64(float64(e.games)*float64(len(tieDraws)*s.tablesPerStrategy()))
	for _, draw := range tieDraws {
		chanceToWin := e.againstOpponents(draw)
		if s.isTournament() {
			chanceToWin = e.atAllTables(draw)
		}
		for strategy := range e.shares {
			e.shares[strategy] += float64(float64(e.equal[strategy]) * chanceToWin(strategy) * scale)
		}
	}
	for entrant, count := range e.equal {
		e.lower[entrant] += count
	}
}

// chanceToBeat returns the chance that the current score, with a draw for ties, beats an entrant.
func (e *shareEstimate) chanceToBeat(entrant int, draw float64) float64 {
	return (float64(e.lower[entrant]) + float64(draw*float64(e.equal[entrant]))) / float64(e.games)
}

// againstOpponents returns the chance to beat all the fixed opponents, which is the same for any strategy.
func (e *shareEstimate) againstOpponents(draw float64) func(strategy int) float64 {
	chance := 1.0
	for opponent := range e.setup.Opponents {
		chance *= e.chanceToBeat(len(e.setup.Strategies)+opponent, draw)
	}
	return func(int) float64 { return chance }
}

// atAllTables returns the sum, over a strategy's tables in a tournament, of its chance to beat the rest.
func (e *shareEstimate) atAllTables(draw float64) func(strategy int) float64 {
	// sums[k] is the sum, over all sets of k strategies, of the chance to beat the whole set.
	rivals := e.setup.Seats - 1
	sums := [limits.MaxSeats]float64{1}
	for strategy := range e.shares {
		if e.setup.standsIn(strategy) {
			continue
		}
		chance := e.chanceToBeat(strategy, draw)
		for k := rivals; k > 0; k-- {
			sums[k] += float64(sums[k-1] * chance)
		}
	}
	return func(strategy int) float64 {
		// Take out the sets that hold the one whose seat it has: those are that one and k-1 others.
		chance := e.chanceToBeat(e.setup.seatHolder(strategy), draw)
		withoutIt := 1.0
		for k := 1; k <= rivals; k++ {
			withoutIt = sums[k] - float64(withoutIt*chance)
		}
		return withoutIt
	}
}
