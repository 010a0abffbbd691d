package sim

import (
	"math/big"

	"fivedice/internal/sample"
)

// winRecord is how one strategy fares at its tables.
type winRecord struct {
	share    float64
	interval *Interval
	byScore  [][2]float64 // as in StrategySummary.WinByScore
}

func (r *winRecord) addScore(score int, share float64) {
	r.byScore = append(r.byScore, [2]float64{float64(score), share})
}

// winRecords returns the record of each strategy. The tally must not be empty.
func (d *tallyData) winRecords(tables []sitting) []winRecord {
	if d.Setup.scoresAreIndependent() {
		return d.independentWins(tables)
	}
	records := make([]winRecord, len(d.Counts.Strategies))
	for strategy := range records {
		records[strategy] = d.countedWins(&d.Counts.Strategies[strategy])
	}
	return records
}

// countedWins returns a record from the wins that were counted, game by game, at the tables.
func (d *tallyData) countedWins(counts *strategyCounts) winRecord {
	unitsPerWin := d.Setup.unitsPerWin()
	shares := sample.Sample{
		Count:        d.Games,
		Sum:          counts.WinUnits.total(),
		SumOfSquares: counts.WinSquares.Big(),
		Unit:         d.Setup.unitsPerGame(),
	}
	share := shares.Mean()
	record := winRecord{share: sample.Rounded(share)}

	// A t interval is too narrow where either wins or losses are few.
	rarerOutcomes := min(share, 1-share) * float64(d.Games)
	if rarerOutcomes < sample.FewestForInterval {
		record.interval = wilsonInterval(share, d.Games)
	} else {
		record.interval = meanInterval(shares)
	}

	for score, count := range counts.TableScores.all() {
		unitsWon := big.NewInt(counts.WinUnits.count(score))
		record.addScore(score, bigRatio(unitsWon, bigProduct(count, unitsPerWin)))
	}
	return record
}

// independentWins works out the records from the histograms, for a game in which everyone
// rolls their own dice and nobody watches.
//
// It goes through the scores from the lowest up. For each, it finds the share of a win
// that the score brings to each strategy, averaged over the strategy's tables, and weighs
// that by how often the strategy has the score. This sets every score against every other,
// which is more precise than playing one table a game. The interval is that of one table
// a game, so it errs on the wide side.
func (d *tallyData) independentWins(tables []sitting) []winRecord {
	histograms := d.histogramsByEntrant()
	games := float64(d.Games)
	records := make([]winRecord, len(d.Counts.Strategies))

	// By entrant, for the current score.
	lowerScores := make([]int64, len(histograms))
	chances := make([]scoreChance, len(histograms))
	shareSums := make([]float64, len(histograms)) // over the entrant's tables

	var splitter tieSplitter
	for _, score := range scoresInAny(histograms) {
		for entrant, h := range histograms {
			count := h.count(score)
			chances[entrant] = scoreChance{
				lower: float64(lowerScores[entrant]) / games,
				equal: float64(count) / games,
			}
			lowerScores[entrant] += count
		}

		clear(shareSums)
		splitter.eachShare(tables, chances, func(strategy int, share float64) { shareSums[strategy] += share })
		for strategy := range records {
			if chances[strategy].equal == 0 {
				continue
			}
			share := shareSums[strategy] / float64(d.Setup.tablesPerStrategy())
			records[strategy].share += float64(chances[strategy].equal * share)
			records[strategy].addScore(score, sample.Rounded(share))
		}
	}

	for strategy := range records {
		record := &records[strategy]
		record.share = sample.Rounded(record.share)
		record.interval = wilsonInterval(record.share, d.Games)
	}
	return records
}

func (d *tallyData) histogramsByEntrant() []*histogram {
	var histograms []*histogram
	for i := range d.Counts.Strategies {
		histograms = append(histograms, &d.Counts.Strategies[i].Scores)
	}
	for i := range d.Counts.Opponents {
		histograms = append(histograms, &d.Counts.Opponents[i])
	}
	return histograms
}

// scoreChance is the chance that an entrant ends below a given score, and exactly on it.
type scoreChance struct{ lower, equal float64 }

// tieSplitter finds the share of a win that a given score brings to each seat of a table.
//
// Sharing a tie equally is the same, on average, as having every seat draw a number
// uniformly from 0 to 1, and giving the tie to the highest. A seat that has the score and
// draws t beats another with chance lower + equal*t. So its share is the integral over t
// of the product of those chances, over all the other seats.
//
// The product splits in two: the seats before this one, and the seats after it. The first
// part is kept as a polynomial in t, and the second as its integrals against each power
// of t. Either part follows from that of a neighbouring seat in n steps, so a table of
// n seats costs n² in all. Nothing is ever subtracted, so small chances stay precise.
//
// The zero tieSplitter is ready for use. Its fields are only memory to reuse.
type tieSplitter struct {
	// later[place*n+power] is the integral of t^power times the product over the seats after place.
	later []float64
	// earlier[power] is the coefficient of t^power in the product over the seats so far.
	earlier []float64
	bySeat  []float64
}

// eachShare calls visit with the share of each strategy at each table where its wins count.
func (s *tieSplitter) eachShare(tables []sitting, chances []scoreChance, visit func(strategy int, share float64)) {
	for _, table := range tables {
		shares := s.shares(table.entrants, chances)
		for _, place := range table.counted {
			visit(table.entrants[place], shares[place])
		}
	}
}

// shares returns the share of each seat of a table, valid until the next call. The chances are by entrant number.
func (s *tieSplitter) shares(entrants []int, chances []scoreChance) []float64 {
	n := len(entrants)
	if len(s.earlier) != n+1 {
		s.later = make([]float64, n*n)
		s.earlier = make([]float64, n+1)
		s.bySeat = make([]float64, n)
	}
	integralsAfter := func(place int) []float64 { return s.later[place*n:][:n] }

	// No seat follows the last, so its product is 1. From there, work backwards.
	for power := range n {
		integralsAfter(n - 1)[power] = 1 / float64(power+1)
	}
	for place := n - 2; place >= 0; place-- {
		chance := chances[entrants[place+1]]
		integrals, next := integralsAfter(place), integralsAfter(place+1)
		for power := range place + 1 {
			integrals[power] = float64(chance.lower*next[power]) + float64(chance.equal*next[power+1])
		}
	}

	// No seat precedes the first, so its product is 1 too. From there, work forwards.
	clear(s.bySeat)
	clear(s.earlier)
	s.earlier[0] = 1
	for place, entrant := range entrants {
		chance := chances[entrant]
		integrals := integralsAfter(place)
		for power := place; power >= 0; power-- {
			s.bySeat[place] += float64(s.earlier[power] * integrals[power])
			// Multiply this term by lower + equal*t, for the next seat.
			s.earlier[power+1] += float64(s.earlier[power] * chance.equal)
			s.earlier[power] *= chance.lower
		}
	}
	return s.bySeat
}
