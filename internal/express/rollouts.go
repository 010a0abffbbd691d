package express

import (
	"context"
	"slices"

	"fivedice/internal/blocks"
	"fivedice/internal/express/champion"
	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/express"
)

// rolloutSeed fixes the dice of all rollouts, so that the same question always has the same answer.
const rolloutSeed = 0x726f6c6c

// rollouts plays a contest to its end, many times: the champion for the player, and the expert for
// each opponent. Everyone has the same throws, and game n has the same throws from any sheet.
type rollouts struct {
	rules   *express.Rules
	model   *champion.Model
	contest contest
}

// play returns the player's share of the win in games first, first+1 and so on, from a sheet.
// The sheet may be over only if an opponent is still playing.
func (r *rollouts) play(ctx context.Context, own express.Sheet, first, games int) ([]float64, error) {
	experiment, err := r.newExperiment(own)
	if err != nil {
		return nil, err
	}
	shares := make([]float64, 0, games)
	var finalScores []int
	keepShares := func(block *blocks.Block) error {
		_, count := block.Games()
		for game := range count {
			finalScores = r.appendFinalScores(finalScores[:0], block, game, &own)
			shares = append(shares, r.shareOf(finalScores[0], finalScores[1:]))
		}
		return nil
	}
	tally := experiment.NewTally(rolloutSeed, int64(first))
	err = experiment.Play(ctx, tally, int64(games), blocks.Options{OnBlock: keepShares})
	return shares, err
}

// newExperiment seats those who are still playing, the player first, and after them the finished opponents.
func (r *rollouts) newExperiment(own express.Sheet) (*sim.Experiment, error) {
	var seated []sim.Strategy[express.Turn]
	for i, sheet := range slices.Concat([]express.Sheet{own}, r.contest.playing) {
		if sheet.Over() {
			continue
		}
		game, err := express.NewGame(*r.rules, sheet)
		if err != nil {
			return nil, err
		}
		strategy := sim.Strategy[express.Turn]{Name: expertName, Player: r.model.Expert()}
		if isPlayer := i == 0; isPlayer {
			strategy = sim.Strategy[express.Turn]{Name: ChampionName, Player: r.model, Traits: sim.Traits{Watches: true}}
		}
		strategy.Start = seat.Start{Game: game}
		seated = append(seated, strategy)
	}
	for _, score := range r.contest.finalScoresToBeat(r.rules) {
		seated = append(seated, sim.Strategy[express.Turn]{Start: seat.Start{IsOver: true, FinalScore: score}})
	}

	// The first seat is the experiment's one strategy, whose start is the game's.
	game := seated[0].Start.Game.(sim.Game[express.Turn])
	seated[0].Start = seat.Start{}
	return sim.NewExperiment(game, sim.Lineup[express.Turn]{Strategies: seated[:1], Opponents: seated[1:]})
}

// appendFinalScores appends the player's final score in one of a block's games, and then each opponent's.
func (r *rollouts) appendFinalScores(scores []int, block *blocks.Block, game int, own *express.Sheet) []int {
	const onlyStrategy = 0
	if own.Over() {
		// The player has no seat, so the experiment's one strategy is the first opponent.
		scores = append(scores, own.Score())
	}
	scores = append(scores, int(block.Score(onlyStrategy, game)))
	players := 1 + len(r.contest.playing) + len(r.contest.finished)
	for opponent := 0; len(scores) < players; opponent++ {
		scores = append(scores, block.OpponentScore(opponent, onlyStrategy, game))
	}
	return scores
}

func (r *rollouts) shareOf(score int, opposingScores []int) float64 {
	if r.contest.target != nil {
		return r.contest.scoreGoal().Share(score)
	}
	return goalAgainst(opposingScores).Share(score)
}
