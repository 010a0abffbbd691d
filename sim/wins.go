package sim

import (
	"math"
	"math/big"
)

// winRecord is how one strategy fares at its tables.
type winRecord struct {
	share    float64
	interval *Interval
	byScore  [][2]float64
}

func (d *tallyData) wins(tables [][]int) []winRecord {
	if d.Setup.winsFromHistograms() {
		return d.independentWins(tables)
	}
	records := make([]winRecord, len(d.Counts.Strategies))
	unit := d.Setup.winUnit()
	for i := range records {
		c := &d.Counts.Strategies[i]
		games := sample{d.Games, c.Wins.moment(0), c.WinSquares.Big(), unit * int64(d.Setup.tablesEach())}
		mean := games.mean()
		records[i] = winRecord{share: rounded(mean), interval: games.interval()}
		if min(mean, 1-mean)*float64(d.Games) < fewestForInterval {
			records[i].interval = wilson(mean, d.Games)
		}
		for score, count := range c.Seated.all() {
			chance := quotient(big.NewInt(c.Wins.at(score)), product(count, unit))
			records[i].byScore = append(records[i].byScore, [2]float64{float64(score), rounded(chance)})
		}
	}
	return records
}

// wilson returns the score interval of a chance seen in n trials. Unlike a t
// interval it stays honest near 0 and 1.
func wilson(p float64, trials int64) *Interval {
	if trials < fewestForInterval {
		return nil
	}
	n, z := float64(trials), studentQuantile(0.025, trials-1)
	pull := z * z / n
	margin := math.Sqrt(float64(pull*p*(1-p))+float64(pull*pull/4)) / (1 + pull)
	i := around((p+float64(pull/2))/(1+pull), margin)
	return &Interval{max(0, min(i[0], rounded(p))), min(1, max(i[1], rounded(p)))}
}

// independentWins works out the wins where everyone rolls their own dice. Using
// every score against every other is more precise than playing one table a game,
// so the interval of that many tables errs on the wide side.
func (d *tallyData) independentWins(tables [][]int) []winRecord {
	var entrants []*histogram
	low, high := math.MaxInt, math.MinInt
	for i := range d.Counts.Strategies {
		entrants = append(entrants, &d.Counts.Strategies[i].Scores)
	}
	for i := range d.Counts.Opponents {
		entrants = append(entrants, &d.Counts.Opponents[i])
	}
	for _, h := range entrants {
		low, high = min(low, int(h.low)), max(high, int(h.low)+len(h.counts))
	}

	records := make([]winRecord, len(d.Counts.Strategies))
	n, below := float64(d.Games), make([]int64, len(entrants))
	chances, taken := make([]scoreChance, len(entrants)), make([]float64, len(entrants))
	var splitter tieSplitter
	for score := low; score < high; score++ {
		occurs := false
		for i, h := range entrants {
			chances[i] = scoreChance{under: float64(below[i]) / n, equal: float64(h.at(score)) / n}
			below[i] += h.at(score)
			occurs = occurs || h.at(score) > 0
		}
		if !occurs {
			continue
		}
		clear(taken)
		for _, table := range tables {
			splitter.add(table, chances, taken)
		}
		for i := range records {
			if chance := taken[i] / float64(d.Setup.tablesEach()); chances[i].equal > 0 {
				records[i].share += float64(chances[i].equal * chance)
				records[i].byScore = append(records[i].byScore, [2]float64{float64(score), rounded(chance)})
			}
		}
	}
	for i := range records {
		records[i].share = rounded(records[i].share)
		records[i].interval = wilson(records[i].share, d.Games)
	}
	return records
}

// scoreChance is the chance that an entrant ends under a given score, and on it.
type scoreChance struct{ under, equal float64 }

// tieSplitter finds the win share that a score brings to each seat of a table.
//
// Let ties be broken by a uniform lot t. A seat then wins with the integral over t
// of the product of (under + equal*t) over the other seats. The product over earlier
// seats is kept as a polynomial, and that over later seats as its integrals against
// each power of t, so a table of n costs n^2 and nothing is ever subtracted.
type tieSplitter struct{ later, earlier []float64 }

func (s *tieSplitter) add(table []int, chances []scoreChance, taken []float64) {
	n := len(table)
	if len(s.earlier) != n+1 {
		s.later, s.earlier = make([]float64, n*n), make([]float64, n+1)
	}
	for power := range n {
		s.later[(n-1)*n+power] = 1 / float64(power+1)
	}
	for place := n - 2; place >= 0; place-- {
		c, next := chances[table[place+1]], s.later[(place+1)*n:]
		for power := range place + 1 {
			s.later[place*n+power] = float64(c.under*next[power]) + float64(c.equal*next[power+1])
		}
	}
	clear(s.earlier)
	s.earlier[0] = 1
	for place, entrant := range table {
		c := chances[entrant]
		for power := place; power >= 0; power-- {
			taken[entrant] += float64(s.earlier[power] * s.later[place*n+power])
			s.earlier[power+1] += float64(s.earlier[power] * c.equal)
			s.earlier[power] *= c.under
		}
	}
}

// duel returns the chances that a draw from a beats, ties and loses to an independent draw from b.
func duel(a, b *histogram) (win, tie, loss float64) {
	var wins, ties big.Int
	below, next := int64(0), int(b.low)
	for score, count := range a.all() {
		for ; next < score; next++ {
			below += b.at(next)
		}
		wins.Add(&wins, product(count, below))
		ties.Add(&ties, product(count, b.at(score)))
	}
	all := new(big.Int).Mul(a.moment(0), b.moment(0))
	losses := new(big.Int).Sub(all, new(big.Int).Add(&wins, &ties))
	return rounded(quotient(&wins, all)), rounded(quotient(&ties, all)), rounded(quotient(losses, all))
}
