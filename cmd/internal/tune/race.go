package tune

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat/distuv"

	"fivedice/cmd/internal/store"
	"fivedice/sim"
)

// folds is the number of groups into which games are dealt. Any two candidates can be
// compared, on the same dice, from their sums over the folds alone.
const folds = 128

// difference is how far one candidate is ahead of another.
type difference struct {
	mean, standardError float64
	// enough is false with too few games, or too few folds that differ, for an interval.
	enough bool
}

func (t *tuner) compare(a, b []int64, games int64) difference {
	var sum, squares float64
	differing := 0
	for fold := range a {
		if sum += float64(a[fold] - b[fold]); a[fold] != b[fold] {
			differing++
		}
	}
	for fold := range a {
		distance := float64(a[fold]-b[fold]) - float64(sum/folds)
		squares += float64(distance * distance)
	}
	const fewestDiffering = 30
	scale := float64(games) * t.unit()
	return difference{sum / scale, math.Sqrt(squares*folds/(folds-1)) / scale, games >= folds && differing >= fewestDiffering}
}

// critical returns the t that chance exceeds this often, cut short so that all processors agree.
func critical(chance float64) float64 {
	return math.Round(distuv.StudentsT{Sigma: 1, Nu: folds - 1}.Quantile(1-chance)*1e5) / 1e5
}

func (d difference) interval() *sim.Interval {
	if !d.enough {
		return nil
	}
	margin := float64(critical(0.025) * d.standardError)
	return &sim.Interval{store.Rounded(d.mean - margin), store.Rounded(d.mean + margin)}
}

// race is the candidates' record so far.
type race struct {
	points [][]string
	// sums holds, by candidate and round, the running sums over the folds.
	sums   [][][]int64
	games  []int64 // by round: the games so far
	leader int
	// threshold is the t at which a candidate is clearly behind.
	threshold float64
}

func (r *race) behind(d difference) bool { return d.enough && d.mean < -r.threshold*d.standardError }

// race doubles the games each round, and drops whoever is clearly behind the leader.
// It plays each candidate config.Games at most, and all together budget.
func (t *tuner) race(ctx context.Context, points [][]string, firstGame, budget int64) (*race, error) {
	const mostRounds = 12
	r := &race{points: points, sums: make([][][]int64, len(points))}
	// Over all candidates and rounds, the best is wrongly dropped at most once in 20.
	r.threshold = critical(0.05 / float64(mostRounds*len(points)))
	alive := make([]int, len(points))
	for i := range alive {
		alive[i] = i
	}
	for played := int64(0); len(r.games) < mostRounds && (len(alive) > 1 || played == 0); {
		share := budget / int64(len(alive))
		games := min(max(played, share/16, 4*folds), share, t.config.Games-played)
		if games < folds && played > 0 {
			break
		}
		var running [][]string
		for _, i := range alive {
			running = append(running, points[i])
		}
		c, err := t.config.With(running)
		if err != nil {
			return nil, err
		}
		result, err := t.play(ctx, fmt.Sprintf("racing %d", len(alive)), c, firstGame+played, games, folds, false)
		if err != nil {
			return nil, err
		}
		played, budget = played+games, budget-games*int64(len(alive))
		r.add(alive, result.Sums, played)
		alive = slices.DeleteFunc(alive, func(i int) bool { return r.behind(t.gap(r, i)) })
	}
	return r, nil
}

func (r *race) add(alive []int, fresh [][]int64, played int64) {
	round, best := len(r.games), int64(math.MinInt64)
	r.games = append(r.games, played)
	for place, i := range alive {
		sums, total := slices.Clone(fresh[place]), int64(0)
		for fold := range sums {
			if round > 0 {
				sums[fold] += r.sums[i][round-1][fold]
			}
			total += sums[fold]
		}
		r.sums[i] = append(r.sums[i], sums)
		// A tie goes to not tuning at all, or else to the first.
		if total > best || total == best && i == reference(r.points) {
			best, r.leader = total, i
		}
	}
}

// gap compares a candidate with the leader, over the games that it played.
func (t *tuner) gap(r *race, candidate int) difference {
	round := len(r.sums[candidate]) - 1
	return t.compare(r.sums[candidate][round], r.sums[r.leader][round], r.games[round])
}

func (t *tuner) standings(r *race) (candidates []store.Candidate, err error) {
	c, err := t.config.With(r.points)
	if err != nil {
		return nil, err
	}
	lineup, err := c.Lineup()
	// Those still in the race are judged once more, now as at a single look.
	closeEnough := critical(0.05 / float64(len(r.points)))
	for i, point := range r.points {
		round, gap := len(r.sums[i])-1, t.gap(r, i)
		one := store.Candidate{
			Name: lineup.Strategies[i].Name, Parameters: map[string]store.Value{}, Games: r.games[round],
			Value: store.Rounded(t.compare(r.sums[i][round], make([]int64, folds), r.games[round]).mean),
			Diff:  store.Rounded(gap.mean), CI95: gap.interval(),
			Tied: round == len(r.games)-1 && (!gap.enough || gap.mean >= -closeEnough*gap.standardError),
		}
		for j, v := range t.variables {
			one.Parameters[v.Name] = store.Value(point[j])
		}
		candidates = append(candidates, one)
	}
	return candidates, err
}

func (t *tuner) edgeWarnings(r *race) (warnings []string) {
	if !slices.ContainsFunc(r.sums, func(sums [][]int64) bool { return !slices.Equal(sums[0], r.sums[r.leader][0]) }) {
		return []string{"every candidate did exactly alike, so there is nothing to gain"}
	}
	for i, v := range t.variables {
		value, err := strconv.ParseFloat(r.points[r.leader][i], 64)
		if err == nil && v.Numeric && v.From < v.To && (value <= v.From || value >= v.To || value+float64(0.999*v.Step) > v.To) {
			warnings = append(warnings, fmt.Sprintf("the best %s, %v, lies on the edge of its range (%v to %v); a wider range may do better",
				v.Name, value, v.From, v.To))
		}
	}
	return warnings
}
