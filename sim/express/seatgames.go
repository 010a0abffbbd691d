package express

import (
	"context"

	"fivedice/internal/hot"
	"fivedice/internal/seat"
	"fivedice/sim"
)

// seatGames is one seat's games in a block. They are played in lockstep, so that
// the player decides the same throw of all of them in one call.
type seatGames struct {
	*seat.Seat
	rules *Rules
	gains gainLookup
	table []*seatGames // everyone at the table, this seat too

	// turns has the games that are not over, in no particular order, and moves the player's answers.
	turns []Turn
	moves []sim.Move
	// shownSheets is what the opponents see, by slot. It is empty for a seat that plays alone.
	shownSheets []Sheet
	// usualThrows is the most throws that a game takes if none is free.
	usualThrows int
}

func newSeatGames(rules *Rules) *seatGames {
	return &seatGames{rules: rules, gains: newGainLookup(rules)}
}

// begin starts a block of games, each from the same sheet.
func (g *seatGames) begin(s *seat.Seat, table []*seatGames, start Sheet) {
	g.Seat = s
	g.table = table
	g.usualThrows = g.rules.MarksLeft(&start)
	count := len(s.Scores)
	g.turns = hot.Resized(g.turns, count)
	g.moves = hot.Resized(g.moves, count)
	g.shownSheets = g.shownSheets[:0]
	for slot := range g.turns {
		g.turns[slot] = Turn{games: g, sheet: start, slot: uint16(slot)}
		if len(table) > 1 {
			g.shownSheets = append(g.shownSheets, start)
		}
	}
	if s.Cells != nil {
		recordBlock(s.Cells, count)
	}
	if start.over {
		g.turns = g.turns[:0]
		for slot := range s.Scores {
			s.Scores[slot] = start.score
		}
	}
}

// inProgress reports whether any game is not over.
func (g *seatGames) inProgress() bool { return len(g.turns) > 0 }

// playStep is choose and then playMoves, for a seat that has no opponents to wait for.
func (g *seatGames) playStep(ctx context.Context, player sim.Player[Turn], step int, onGameOver func(*Turn)) error {
	if err := g.choose(ctx, player, step); err != nil {
		return err
	}
	return g.playMoves(onGameOver)
}

// choose gives each game in progress the throw of a step, and asks the player for its moves.
func (g *seatGames) choose(ctx context.Context, player sim.Player[Turn], step int) error {
	if !g.inProgress() {
		return nil
	}
	throws := g.Deal.Throws(step)
	fifthDie := g.rules.fifthDieRule()
	for i := range g.turns {
		t := &g.turns[i]
		t.step = uint32(step)
		t.setHand(throws[t.slot].Hand(), fifthDie)
	}
	g.moves = g.moves[:len(g.turns)]
	return player.Choose(ctx, g.turns, g.moves)
}

// playMoves checks the chosen moves and marks them. It passes each game that ends, with
// its final sheet, to onGameOver, and drops it from the turns.
func (g *seatGames) playMoves(onGameOver func(*Turn)) error {
	for i := 0; i < len(g.turns); {
		t := &g.turns[i]
		move := g.moves[i]
		if !sim.Moves(t.moves).Has(move) {
			return t.Spot().IllegalMove(int(move), t.String())
		}
		t.play(&t.sheet, move)
		if len(g.shownSheets) > 0 {
			g.shownSheets[t.slot] = t.sheet
		}
		if !t.sheet.over {
			i++
			continue
		}
		onGameOver(t)
		// The last game fills the gap, and is played next.
		last := len(g.turns) - 1
		g.turns[i] = g.turns[last]
		g.moves[i] = g.moves[last]
		g.turns = g.turns[:last]
	}
	return nil
}

// finish gives the seat the result of a game, from its last turn with the final sheet.
func (g *seatGames) finish(t *Turn) {
	g.Scores[t.slot] = t.sheet.score
	if g.Cells != nil {
		recordGame(g.Cells, &t.sheet, int(t.step)+1, g.usualThrows)
	}
}
