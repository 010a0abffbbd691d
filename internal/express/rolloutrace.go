package express

// This file spends a budget of rollouts on the sheets that a turn's moves leave.
//
// All the sheets play the same games, so two of them can be compared game by game, which is far more precise
// than either's own mean. They race in rounds, each of which doubles the games so far. After a round, a sheet
// that is clearly behind the leader drops out. Its chance is then its mean in its own games, corrected for their luck,
// which the leader's further games reveal: the leader is its control variate. So a sheet that leaves early
// still has a chance of its own, with a margin that is wider by as much as it has to be.

import (
	"context"
	"math"
	"slices"

	"fivedice/internal/progress"
	"fivedice/sim"
	"fivedice/sim/express"
)

const (
	// Every sheet plays firstRoundGames. One that stays in plays up to mostGames, which puts its chance
	// within about half a percentage point.
	firstRoundGames = 1 << 12
	mostGames       = 1 << 15
	// gameBudget ends the race early if many sheets stay in.
	gameBudget = 1 << 18

	// Each of a pair of moves plays pairGames, which puts the gap between them within about one percentage point.
	// A gap that the network puts at wideGap or more shows in a quarter as many.
	pairGames = 1 << 13
	wideGap   = 0.05

	// A sheet drops out if it is so many standard errors behind the leader. That is more than
	// zFor95, because the question comes up in every round.
	zToDropOut = 3
	// zFor95 is the half-width of a 95% interval, in standard errors.
	zFor95 = 1.96

	// The network's estimate is a prior, which counts as priorGames games. That keeps a chance from being
	// 0 or 1 only because no rollout went the other way.
	priorGames = 4
	// leastChance is how near to 0 or 1 the network's estimate is allowed to be.
	leastChance = 1e-4
)

// racer is a sheet and its rollouts.
type racer struct {
	sheet express.Sheet
	// network is the chance by the champion's network.
	network float64
	// shares holds the share of the win in each game so far.
	shares []float64
}

// chanceIn returns the chance by the first so many games. It is never 0 or 1.
func (r *racer) chanceIn(games int) float64 {
	prior := min(max(r.network, leastChance), 1-leastChance)
	sum := float64(priorGames * prior)
	for _, share := range r.shares[:games] {
		sum += share
	}
	return sum / float64(games+priorGames)
}

func (r *racer) chance() float64 { return r.chanceIn(len(r.shares)) }

// isBehind reports whether a racer trails the leader by more than so many standard errors, in its own games.
func (r *racer) isBehind(leader *racer, standardErrors float64) bool {
	var sum, squares float64
	for game, share := range r.shares {
		gap := leader.shares[game] - share
		sum += gap
		squares += float64(gap * gap)
	}
	// If the two are equally good, squares estimates the variance of the sum.
	return sum > standardErrors*math.Sqrt(squares)
}

func leaderOf(racers []*racer) *racer {
	leader := racers[0]
	for _, other := range racers[1:] {
		if other.chance() > leader.chance() {
			leader = other
		}
	}
	return leader
}

// playedOut is a chance by the rollouts. One that needed none has no margins.
type playedOut struct {
	chance float64
	// margin is half the width of the chance's 95% interval.
	margin float64
	// gapMargin is the same for the gap between the chance and the leader's.
	gapMargin float64
}

// race returns the chance from each of some sheets, given the network's estimates.
func (r *rollouts) race(ctx context.Context, sheets []express.Sheet, network []float64) ([]playedOut, error) {
	var all []*racer
	for i, sheet := range sheets {
		all = append(all, &racer{sheet: sheet, network: network[i]})
	}
	finalists, err := r.playRounds(ctx, all)
	if err != nil {
		return nil, err
	}
	leader := leaderOf(finalists)
	var results []playedOut
	for _, racer := range all {
		results = append(results, racer.resultBeside(leader))
	}
	return results, nil
}

// playOutPair replaces the network's estimates of a turn's two moves.
//
// A review sums these gaps. So the games are counted out beforehand, since stopping at a gap that looks clear
// would inflate it, and each throw of a game has games of its own, so that the errors are independent.
func (s *Setup) playOutPair(ctx context.Context, q query, c contest, estimates *[64]playedOut) error {
	model, err := s.modelForEstimates(q.Models)
	if err != nil {
		return err
	}
	r := rollouts{rules: &s.rules, model: model}
	if r.contest, err = c.afterOpponentsMove(ctx, model.Expert(), q.Turn); err != nil {
		return err
	}
	moves := slices.Collect(q.Pair.All())
	games := pairGames
	if math.Abs(estimates[moves[0]].chance-estimates[moves[1]].chance) >= wideGap {
		games /= 4
	}
	moves = slices.DeleteFunc(moves, func(move sim.Move) bool {
		return new(q.Turn.After(move)).Over() && len(r.contest.playing) == 0 // Its result is known.
	})
	racers := make([]*racer, len(moves))
	for i, move := range moves {
		racers[i] = &racer{sheet: q.Turn.After(move), network: estimates[move].chance}
		if racers[i].shares, err = r.play(ctx, racers[i].sheet, 1+pairGames*leastThrows(q.Turn.Sheet()), games); err != nil {
			return err
		}
	}
	for i, move := range moves {
		estimates[move] = racers[i].resultBeside(leaderOf(racers))
	}
	return nil
}

// playRounds returns the racers that never dropped out.
func (r *rollouts) playRounds(ctx context.Context, all []*racer) ([]*racer, error) {
	budget := min(gameBudget, len(all)*mostGames)
	task := progress.Start(ctx, "playing the game out", int64(budget))
	stillIn := slices.Clone(all)
	played := 0 // by each racer that is still in
	for played < mostGames {
		games := max(played, firstRoundGames) // This doubles the games so far.
		if games*len(stillIn) > budget {
			break
		}
		for _, racer := range stillIn {
			shares, err := r.play(ctx, racer.sheet, played+1, games)
			if err != nil {
				return nil, err
			}
			racer.shares = append(racer.shares, shares...)
			budget -= games
			task.Add(int64(games))
		}
		played += games
		leader := leaderOf(stillIn)
		stillIn = slices.DeleteFunc(stillIn, func(r *racer) bool { return r.isBehind(leader, zToDropOut) })
	}
	task.Add(int64(budget)) // What is left over counts as done, so that the progress ends at 100%.
	return stillIn, nil
}

// resultBeside returns a racer's chance, given a leader that has played the same games and perhaps more.
//
// Its shares are regressed on the leader's. The part that the leader's explain is known as well as from all
// the leader's games, and the rest only as well as from its own.
func (r *racer) resultBeside(leader *racer) playedOut {
	games := len(r.shares)
	ownVariance := covariance(r.shares, r.shares)
	leaderVariance := covariance(leader.shares[:games], leader.shares[:games])
	slope := 0.0
	if leaderVariance > 0 {
		slope = covariance(r.shares, leader.shares[:games]) / leaderVariance
	}
	explained := float64(slope * slope * leaderVariance)
	unexplained := max(0, ownVariance-explained)

	luck := leader.chanceIn(games) - leader.chance()
	chance := r.chance() - float64(slope*luck)
	chance = min(max(chance, r.chance()/2), (1+r.chance())/2) // No correction may take it to 0 or 1.

	ownGames := float64(games)
	leaderGames := float64(len(leader.shares))
	effectiveGames := ownGames
	if ownVariance > 0 {
		effectiveGames = ownVariance / (unexplained/ownGames + explained/leaderGames)
	}
	gapVariance := unexplained/ownGames + (1-slope)*(1-slope)*leaderVariance/leaderGames
	return playedOut{
		chance:    chance,
		margin:    wilsonMargin(chance, effectiveGames),
		gapMargin: zFor95 * math.Sqrt(gapVariance),
	}
}

// covariance is that of two lists of the same length. It rounds alike on every processor.
func covariance(a, b []float64) float64 {
	var sumA, sumB, products float64
	for i := range a {
		sumA += a[i]
		sumB += b[i]
		products += float64(a[i] * b[i])
	}
	count := float64(len(a))
	return (products - sumA*sumB/count) / count
}

// wilsonMargin returns the distance from a chance to the further end of its 95% Wilson score interval.
// That interval is for games that are won or lost. Split wins only lower the variance, so it errs on the wide side.
func wilsonMargin(chance, games float64) float64 {
	const zSquared = zFor95 * zFor95
	halfWidth := zFor95 * math.Sqrt(float64(games*float64(chance*(1-chance)))+zSquared/4)
	offCentre := math.Abs(float64(zSquared * (0.5 - chance)))
	return (float64(halfWidth) + offCentre) / (games + zSquared)
}
