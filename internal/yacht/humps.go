package yacht

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"fivedice/internal/yacht/solver"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// The peaks of a distribution are exact, but what causes each is found from a sample of games.
// Splitting the exact distribution by cause would take longer than a default run plays, and a label
// needs only the commonest kind of game at its score. The sample has its own seed, so the labels
// are the same in every run.
const humpGames = 40_000

// gameKind is what went right in a game, as in a solver.Part.
type gameKind struct {
	bonus, yacht bool
	// missed counts the solver.HardBoxes that were filled with 0.
	missed int
}

// sampledGame is a finished game of the sample.
type sampledGame struct {
	score int
	kind  gameKind
}

// findHumps returns the peaks of a table's exact distribution, each with its cause. It returns
// none if all games are of one kind, as they may be from a late position.
func findHumps(ctx context.Context, table *solver.DecisionTable, scores *solver.Distribution) ([]sim.Hump, error) {
	games, err := sampleGames(ctx, table)
	if err != nil {
		return nil, err
	}
	describe := kindDescriber(games)
	var humps []sim.Hump
	for _, score := range scores.Peaks() {
		kind, found := commonestKind(games, score)
		if cause := describe(kind); found && cause != "" {
			humps = append(humps, sim.Hump{Score: score, Cause: cause})
		}
	}
	return humps, nil
}

func sampleGames(ctx context.Context, table *solver.DecisionTable) ([]sampledGame, error) {
	games := make([]sampledGame, humpGames)
	err := table.WatchGames(ctx, table, humpGames, func(turn *yacht.Turn, move sim.Move) {
		if !fillsBox(move) {
			return
		}
		box := yacht.Box(move)
		game := &games[turn.Spot().Game()-1]
		if solver.HardBoxes.Has(box) && turn.Points(box) == 0 {
			game.kind.missed++
		}
		if turn.Sheet().Open().Len() > 1 {
			return
		}
		rules := turn.Rules()
		final := rules.Fill(turn.Sheet(), turn.Hand(), box)
		game.score = final.Score()
		game.kind.bonus = rules.Bonus > 0 && final.Upper() >= rules.BonusAt
		game.kind.yacht = final.YachtMade()
	})
	return games, err
}

// commonestKind returns the kind of most games with a score, or false if none has it.
func commonestKind(games []sampledGame, score int) (gameKind, bool) {
	counts := map[gameKind]int{}
	var commonest gameKind
	for _, game := range games {
		if game.score != score {
			continue
		}
		counts[game.kind]++
		if counts[game.kind] > counts[commonest] {
			commonest = game.kind
		}
	}
	return commonest, len(counts) > 0
}

// kindDescriber returns a function that puts a kind of game into words. It leaves out whatever
// is the same in all the games, such as the bonus under rules that have none.
func kindDescriber(games []sampledGame) func(gameKind) string {
	first := games[0].kind
	bonusVaries := slices.ContainsFunc(games, func(g sampledGame) bool { return g.kind.bonus != first.bonus })
	yachtVaries := slices.ContainsFunc(games, func(g sampledGame) bool { return g.kind.yacht != first.yacht })
	missedVaries := slices.ContainsFunc(games, func(g sampledGame) bool { return g.kind.missed != first.missed })
	return func(kind gameKind) string {
		var phrases []string
		if bonusVaries {
			phrases = append(phrases, withOrWithout("bonus", kind.bonus))
		}
		if yachtVaries {
			phrases = append(phrases, withOrWithout("yacht", kind.yacht))
		}
		if missedVaries {
			phrases = append(phrases, missedPhrase(kind.missed))
		}
		return strings.Join(phrases, ", ")
	}
}

func withOrWithout(noun string, has bool) string {
	if has {
		return noun
	}
	return "no " + noun
}

func missedPhrase(missed int) string {
	switch missed {
	case 0:
		return "no big box missed"
	case 1:
		return "1 big box missed"
	}
	return fmt.Sprintf("%d big boxes missed", missed)
}
