package yacht

import (
	"context"
	"errors"

	"fivedice/internal/seat"
	"fivedice/sim"
)

// game implements sim.Game. It never changes, so all workers share it.
type game struct {
	rules Rules
	start Sheet
}

// NewGame returns the game under some rules. Every player starts with the given sheet, such as
// the rules' EmptySheet. It returns an error if the rules fail Check, or if [Rules.Sheet] would
// refuse the sheet.
func NewGame(rules Rules, start Sheet) (sim.Game[Turn], error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	if _, err := rules.Sheet(start.Open(), start.Upper(), start.Score(), start.YachtMade()); err != nil {
		return nil, errors.Join(errors.New("no game under these rules can start from that sheet"), err)
	}
	return &game{rules: rules, start: start}, nil
}

// Rulebook describes the game to the runner.
func (g *game) Rulebook() seat.Rulebook {
	book := seat.Rulebook{
		Game:       "yacht",
		Rules:      g.rules.Name(),
		HouseRules: g.rules.HouseRules(),
		Series:     g.series(),
	}
	if g.start != g.rules.EmptySheet() {
		book.Start = g.start.String()
	}
	return book
}

// startOf returns the sheet that a seat's games begin with. Of a finished game only the score is known.
func (g *game) startOf(s *seat.Seat) Sheet {
	if s.Start.IsOver {
		const noneOpen, upper, yachtMade = 0, 0, false
		return newSheet(noneOpen, upper, s.Start.FinalScore, yachtMade)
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
	game   *game
	seats  []*seatGames // as many as any block has needed
	reader decisionReader
}

// playBlock plays a block of games with players[i] in seats[i], and leaves the results in the seats.
func (t *table) playBlock(ctx context.Context, seats []*seat.Seat, players []sim.Player[Turn]) error {
	g := t.game
	for len(t.seats) < len(seats) {
		t.seats = append(t.seats, &seatGames{rules: &g.rules, filler: newBoxFiller(&g.rules)})
	}
	seated := t.seats[:len(seats)]
	for i, games := range seated {
		games.begin(seats[i], seated, g.startOf(seats[i]))
	}

	if err := t.playRounds(ctx, seated, players); err != nil {
		return err
	}

	for _, games := range seated {
		for slot, sheet := range games.sheets {
			games.Scores[slot] = int32(sheet.Score())
		}
		if games.Cells != nil {
			g.record(games.Cells, games.sheets, games.filler.written())
		}
	}
	return nil
}

// playRounds plays until every box is filled.
func (t *table) playRounds(ctx context.Context, seated []*seatGames, players []sim.Player[Turn]) error {
	rounds := 0
	rotates := true
	for _, games := range seated {
		rounds = max(rounds, games.rounds)
		rotates = rotates && !games.Start.IsOwn()
	}
	if len(seated) == 1 && rounds > 0 && t.reader.load(players[0]) {
		return t.reader.play(ctx, seated[0], rounds)
	}
	playRound := playRoundInSeatOrder
	if rotates {
		playRound = playRoundRotating
	}
	for round := range rounds {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := playRound(ctx, seated, players, round); err != nil {
			return err
		}
	}
	return nil
}

// playRoundRotating plays a round at a table where all began with the same sheet. In each game the
// players go one after another, since a later one may see what an earlier one did.
func playRoundRotating(ctx context.Context, seated []*seatGames, players []sim.Player[Turn], round int) error {
	for order := range seated {
		for i, games := range seated {
			slots := slotsInOrder(games.First, len(seated), i, order)
			if err := games.playRound(ctx, players[i], round, slots); err != nil {
				return err
			}
		}
	}
	return nil
}

// playRoundInSeatOrder plays a round at a table where someone has a start of their own. That is a game
// under way, whose order of play is given. A seat without an open box is passed by.
func playRoundInSeatOrder(ctx context.Context, seated []*seatGames, players []sim.Player[Turn], round int) error {
	allSlots := slotSet{first: 0, stride: 1}
	for i, games := range seated {
		if round >= games.rounds {
			continue
		}
		if err := games.playRound(ctx, players[i], round, allSlots); err != nil {
			return err
		}
	}
	return nil
}

// slotSet is the games of a block in slots first, first+stride, first+2*stride and so on.
type slotSet struct {
	first  int
	stride int
}

// slotsInOrder returns the games in which a seat is the order-th to play, counted from 0, in a block
// that begins with game number firstGame. Seats rotate: in game number n, seat (n-1) mod seats goes first.
func slotsInOrder(firstGame int64, seats, seatNumber, order int) slotSet {
	starterInSlotZero := int((firstGame - 1) % int64(seats))
	wantedStarter := (seatNumber - order + seats) % seats
	return slotSet{first: (wantedStarter - starterInSlotZero + seats) % seats, stride: seats}
}
