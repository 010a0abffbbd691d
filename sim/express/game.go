package express

import (
	"context"
	"errors"
	"slices"

	"fivedice/internal/seat"
	"fivedice/sim"
)

// game implements sim.Game. It never changes, so all workers share it.
type game struct {
	rules Rules
	start Sheet
}

// NewGame returns the game under some rules. Every player starts with the given sheet, such as
// the zero Sheet. It returns an error if the rules fail Check, or if the sheet is not one that
// [Rules.Sheet] gives under them.
func NewGame(rules Rules, start Sheet) (sim.Game[Turn], error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	// A sheet from other rules can have the right marks and the wrong score.
	rebuilt, err := rules.Sheet(start.allMarks())
	if err != nil || rebuilt != start {
		return nil, errors.Join(errors.New("no game under these rules can start from that sheet"), err)
	}
	return &game{rules: rules, start: start}, nil
}

// Rulebook describes the game to the runner.
func (g *game) Rulebook() seat.Rulebook {
	book := seat.Rulebook{
		Game:       "express",
		Rules:      g.rules.Name(),
		HouseRules: g.rules.HouseRules(),
		SharedDice: true,
		Series:     series(g.rules.MarksLeft(&g.start)),
	}
	if g.start != (Sheet{}) {
		book.Start = g.start.String()
	}
	return book
}

// startOf returns the sheet that a seat's games begin with. Of a finished game only the score is known.
func (g *game) startOf(s *seat.Seat) Sheet {
	if s.Start.IsOver {
		return Sheet{over: true, score: int32(s.Start.FinalScore)}
	}
	if own, hasOwn := s.Start.Game.(*game); hasOwn {
		return own.start
	}
	return g.start
}

// NewTable returns a function that plays blocks of games for one worker.
func (g *game) NewTable() func(context.Context, []*seat.Seat, []sim.Player[Turn]) error {
	return (&table{game: g}).playBlock
}

// table is where one worker's players sit. Its memory is reused from block to block.
type table struct {
	game        *game
	seats       []*seatGames // as many as any block has needed
	leaderGames leaderGames
}

// playBlock plays a block of games with players[i] in seats[i], and leaves the results in the seats.
func (t *table) playBlock(ctx context.Context, seats []*seat.Seat, players []sim.Player[Turn]) error {
	for len(t.seats) < len(seats) {
		t.seats = append(t.seats, newSeatGames(&t.game.rules))
	}
	seated := t.seats[:len(seats)]
	for i, games := range seated {
		games.begin(seats[i], seated, t.game.startOf(seats[i]))
	}

	// The leader's games may have been recorded for another seat, and so from the game's own sheet.
	asFollower, isFollower := players[0].(follower)
	if isFollower && len(seated) == 1 && !seats[0].Start.IsOwn() {
		return t.leaderGames.playFollower(ctx, seated[0], players[0], asFollower)
	}
	for step := 0; slices.ContainsFunc(seated, (*seatGames).inProgress); step++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		// All choose before anyone marks, so nobody sees another's answer to this throw.
		for i, games := range seated {
			if err := games.choose(ctx, players[i], step); err != nil {
				return err
			}
		}
		for _, games := range seated {
			if err := games.playMoves(games.finish); err != nil {
				return err
			}
		}
	}
	return nil
}
