// Package endings studies when Express's champion ends a game that it could go on with, for the
// docs' findings. Package publish runs it.
//
// Nobody may stop by choice, but once a fifth die is one mark from the end, many throws offer both
// a move that ends the game and one that does not. The study plays champion against one opponent,
// and notes each such choice, with what expert would have done in its place.
package endings

import (
	"context"
	"math"
	"slices"
	"sync"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies"
)

// Situation is what a player sees when it may end its game, or go on.
type Situation struct {
	// Score is the highest that a move which ends the game leaves, and Lead is that less the opponent's score.
	Score, Lead int
	// MarksLeft and OpposingMarksLeft are the most fifth-die marks still to come. A finished opponent has none.
	MarksLeft, OpposingMarksLeft int
}

// Count is how often there was a choice between ending and going on, and how often each player would end.
type Count struct {
	Choices      int64 `json:"choices"`
	ChampionEnds int64 `json:"champion_ends"`
	ExpertEnds   int64 `json:"expert_ends"`
}

func (c *Count) add(other Count) {
	c.Choices += other.Choices
	c.ChampionEnds += other.ChampionEnds
	c.ExpertEnds += other.ExpertEnds
}

// Study is the outcome of the games.
type Study struct {
	// Counts has every situation that arose in champion's games.
	Counts map[Situation]Count
	Games  int64
	// EndingAsChampion is what expert gains if it ends or goes on as champion would.
	EndingAsChampion Gain
}

// Where sums the counts of the situations that pass a test.
func (s *Study) Where(test func(Situation) bool) Count {
	var sum Count
	for situation, count := range s.Counts {
		if test(situation) {
			sum.add(count)
		}
	}
	return sum
}

// Run plays the study under the standard rules, against an opponent.
func Run(ctx context.Context, opponent strategies.Spec, seed uint64, games int64) (*Study, error) {
	rules, err := express.Preset("standard")
	if err != nil {
		return nil, err
	}
	builder, err := strategies.Express(rules, express.Sheet{})
	if err != nil {
		return nil, err
	}
	var players []sim.Strategy[express.Turn]
	for _, spec := range []strategies.Spec{{Name: "expert", Player: "expert"}, {Name: "champion", Player: "champion"}, opponent} {
		player, err := builder.Strategy(ctx, spec)
		if err != nil {
			return nil, err
		}
		players = append(players, player)
	}
	expert, champion, opponents := players[0], players[1], players[2:]

	both := bothPlayers{champion: champion.Player, expert: expert.Player}
	counter := &countingChampion{bothPlayers: both, counts: map[Situation]Count{}}
	champion.Player = counter
	mixed := sim.Strategy[express.Turn]{Name: "mixed", Player: endsAsChampion{both}, Traits: sim.Traits{Watches: true}}
	experiment, err := sim.NewExperiment(builder.Game(), sim.Lineup[express.Turn]{
		Strategies: []sim.Strategy[express.Turn]{mixed, expert, champion},
		Opponents:  opponents,
	})
	if err != nil {
		return nil, err
	}
	summary, err := sim.Run(ctx, experiment, seed, games)
	if err != nil {
		return nil, err
	}
	mixedLessExpert := summary.Pairs[0] // The first pair is that of the first two strategies.
	gain := Gain{Share: *mixedLessExpert.WinShareDiff, CI95: mixedLessExpert.WinShareDiffCI95}
	return &Study{Counts: counter.counts, Games: games, EndingAsChampion: gain}, nil
}

type bothPlayers struct{ champion, expert sim.Player[express.Turn] }

// endingMoves returns the moves of a turn that end the game.
func endingMoves(turn *express.Turn) sim.Moves {
	var ending sim.Moves
	for move := range turn.Moves().All() {
		if after := turn.After(move); after.Over() {
			ending |= 1 << move
		}
	}
	return ending
}

// withChoiceOfEnding returns the turns that may either end the game or go on, and the index of each.
func withChoiceOfEnding(turns []express.Turn) (choices []express.Turn, indexes []int) {
	for i, turn := range turns {
		ending := endingMoves(&turn)
		if ending != 0 && ending != turn.Moves() {
			choices = append(choices, turn)
			indexes = append(indexes, i)
		}
	}
	return choices, indexes
}

func situationOf(turn *express.Turn) Situation {
	situation := Situation{Score: math.MinInt, MarksLeft: turn.Rules().MarksLeft(turn.Sheet())}
	for move := range endingMoves(turn).All() {
		situation.Score = max(situation.Score, turn.ScoreAfter(move))
	}
	for opponent := range turn.Opponents() { // The study has just one.
		situation.Lead = situation.Score - opponent.Score()
		if !opponent.Over() {
			situation.OpposingMarksLeft = turn.Rules().MarksLeft(opponent)
		}
	}
	return situation
}

// countingChampion plays as champion, and counts its choices.
type countingChampion struct {
	bothPlayers
	mutex  sync.Mutex
	counts map[Situation]Count
}

// Choose implements sim.Player.
func (p *countingChampion) Choose(ctx context.Context, turns []express.Turn, moves []sim.Move) error {
	if err := p.champion.Choose(ctx, turns, moves); err != nil {
		return err
	}
	choices, indexes := withChoiceOfEnding(turns)
	expertMoves := make([]sim.Move, len(choices))
	if err := p.expert.Choose(ctx, choices, expertMoves); err != nil {
		return err
	}

	p.mutex.Lock()
	defer p.mutex.Unlock()
	for i, turn := range choices {
		situation := situationOf(&turn)
		ending := endingMoves(&turn)
		count := p.counts[situation]
		count.Choices++
		if ending.Has(moves[indexes[i]]) {
			count.ChampionEnds++
		}
		if ending.Has(expertMoves[i]) {
			count.ExpertEnds++
		}
		p.counts[situation] = count
	}
	return nil
}

// endsAsChampion ends or goes on as champion would, and otherwise plays as expert. It shows what
// the choices of ending are worth alone.
type endsAsChampion struct{ bothPlayers }

// Choose implements sim.Player.
func (p endsAsChampion) Choose(ctx context.Context, turns []express.Turn, moves []sim.Move) error {
	choices, indexes := withChoiceOfEnding(turns)
	championMoves := make([]sim.Move, len(choices))
	if err := p.champion.Choose(ctx, choices, championMoves); err != nil {
		return err
	}
	narrowed := slices.Clone(turns)
	for i, turn := range choices {
		ending := endingMoves(&turn)
		allowed := turn.Moves() &^ ending
		if ending.Has(championMoves[i]) {
			allowed = ending
		}
		narrowed[indexes[i]] = turn.Only(allowed)
	}
	return p.expert.Choose(ctx, narrowed, moves)
}
