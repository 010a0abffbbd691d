package yacht

import (
	"context"
	"slices"

	"fivedice/internal/hot"
	"fivedice/internal/seat"
	"fivedice/sim"
	"fivedice/sim/dice"
)

// seatGames is one seat's games in a block. They are played in lockstep, so that
// the player decides the same roll of all of them in one call.
type seatGames struct {
	*seat.Seat
	rules  *Rules
	filler *boxFiller
	table  []*seatGames // everyone at the table, this seat too

	// rounds is how many rounds the seat plays: one for each box that is open at its start.
	rounds int

	// These are indexed by slot. When a round's rolls are over, the last hand goes in the last move's box.
	sheets    []Sheet
	lastHands []dice.Hand
	lastMoves []sim.Move

	// smallBatches is set once the player has asked for them, in this block.
	smallBatches bool
	// slots is room for a list of the games that play a round, and order for sorting it.
	slots []uint16
	order []uint64
	// played is used only for a repeater.
	played playedRounds

	// These are room for a call to the player, with the games that are still rolling.
	turns []Turn
	moves []sim.Move
}

// begin starts a block of games, each from the same sheet.
func (g *seatGames) begin(s *seat.Seat, table []*seatGames, start Sheet) {
	g.Seat = s
	g.table = table
	g.rounds = start.Open().Len()
	g.smallBatches = false
	g.filler.forget()
	count := len(s.Scores)
	g.sheets = hot.Resized(g.sheets, count)
	g.lastHands = hot.Resized(g.lastHands, count)
	g.lastMoves = hot.Resized(g.lastMoves, count)
	g.turns = hot.Resized(g.turns, count)
	g.moves = hot.Resized(g.moves, count)
	for slot := range g.sheets {
		g.sheets[slot] = start
		// This is set once, here. Copying a pointer with every turn would cost a write barrier.
		g.turns[slot].games = g
	}
}

// playRound plays the rolls of one round in some of the games, and fills a box in each.
func (g *seatGames) playRound(ctx context.Context, player sim.Player[Turn], round int, slots slotSet) error {
	g.slots = g.slots[:0]
	for slot := slots.first; slot < len(g.sheets); slot += slots.stride {
		g.slots = append(g.slots, uint16(slot))
	}
	unplayed := g.slots
	asRepeater, repeats := player.(repeater)
	if repeats {
		unplayed = g.recallRounds(asRepeater, round)
	}
	batchGames := len(g.sheets)
	if g.smallBatches {
		g.sortBySheet(unplayed)
		batchGames = smallBatchGames
	}
	for batch := range slices.Chunk(unplayed, batchGames) {
		if err := g.playRolls(ctx, player, round, batch); err != nil {
			return err
		}
	}
	if repeats {
		g.rememberRounds(round, unplayed)
	}

	if slots.stride == 1 {
		fillBoxes(g.filler, g.sheets, g.lastHands, g.lastMoves)
		return nil
	}
	for _, slot := range g.slots {
		fillBoxes(g.filler, g.sheets[slot:slot+1], g.lastHands[slot:], g.lastMoves[slot:])
	}
	return nil
}

// smallBatchGames is the most games in a batch for a player that has called Turn.AskForSmallBatches.
const smallBatchGames = 32

// sortBySheet sorts some slots by their open boxes, then their upper totals, and then their scores.
func (g *seatGames) sortBySheet(slots []uint16) {
	const slotBits, lowScoreBits = 16, 16
	g.order = g.order[:0]
	for _, slot := range slots {
		sheet := g.sheets[slot]
		state := uint64(sheet.Open())<<upperBits | uint64(sheet.Upper())
		rank := state<<lowScoreBits | uint64(uint16(sheet.Score()))
		g.order = append(g.order, rank<<slotBits|uint64(slot))
	}
	slices.Sort(g.order)
	for i, rankAndSlot := range g.order {
		slots[i] = uint16(rankAndSlot)
	}
}

// playRolls plays the rolls of one round in some of the games, up to the choice of a box.
// Every roll has a throw of its own, used or not, so a reroll never shifts later dice.
func (g *seatGames) playRolls(ctx context.Context, player sim.Player[Turn], round int, slots []uint16) error {
	step := round * g.rules.Rolls
	turns := g.firstRoll(step, slots)
	for rerollsLeft := g.rules.Rolls - 1; len(turns) > 0; rerollsLeft-- {
		g.offerMoves(turns, rerollsLeft)
		moves := g.moves[:len(turns)]
		if err := player.Choose(ctx, turns, moves); err != nil {
			return err
		}
		if err := g.acceptMoves(turns, moves); err != nil {
			return err
		}
		if rerollsLeft == 0 {
			break
		}
		step++
		turns = rerollTurns(turns, moves, g.Deal.Throws(step))
	}
	return nil
}

// firstRoll returns a turn for each of the games, with five new dice. Their moves are not set yet.
func (g *seatGames) firstRoll(step int, slots []uint16) []Turn {
	throws := g.Deal.Throws(step)
	turns := g.turns[:len(slots)]
	next := roll{step: uint16(step), rerolls: uint8(g.rules.Rolls - 1)}
	for i, slot := range slots {
		next.slot = slot
		next.hand = throws[slot].Hand()
		turns[i].sheet = g.sheets[slot]
		turns[i].roll = next
	}
	return turns
}

// offerMoves sets each turn's legal moves, as Turn.At would.
func (g *seatGames) offerMoves(turns []Turn, rerollsLeft int) {
	var allowedRerolls sim.Moves
	if rerollsLeft > 0 {
		allowedRerolls = ^Fills
	}
	for i := range turns {
		t := &turns[i]
		t.moves = sim.Moves(t.sheet.Open()) | Rerolls(t.roll.hand)&allowedRerolls
	}
	// Most rules allow any open box, and are spared this pass.
	if g.rules.Joker != ForcedJoker && !g.rules.InOrder {
		return
	}
	for i := range turns {
		t := &turns[i]
		t.moves = t.moves&^Fills | sim.Moves(g.rules.Fillable(t.sheet.Open(), t.roll.hand))
	}
}

// acceptMoves checks that each move is legal, and notes it as its game's last so far.
func (g *seatGames) acceptMoves(turns []Turn, moves []sim.Move) error {
	// With local slices of equal lengths, the loop reloads nothing and has one bounds check.
	turns = turns[:len(moves)]
	lastHands := g.lastHands
	lastMoves := g.lastMoves[:len(lastHands)]
	for i, move := range moves {
		t := &turns[i]
		if !t.moves.Has(move) {
			return t.Spot().IllegalMove(int(move), t.String())
		}
		slot := t.roll.slot
		lastHands[slot] = t.roll.hand
		lastMoves[slot] = move
	}
	return nil
}

// rerollTurns throws again in the games whose move is a reroll, and returns just their turns,
// packed at the front of the same slice.
//
// Whether a game rerolls is unpredictable, so the loop does not branch on it. It writes every
// turn, and counts only those that reroll: the next turn overwrites any other.
func rerollTurns(turns []Turn, moves []sim.Move, throws []dice.Throw) []Turn {
	lookup := rerolls // A local copy of the pointer stays in a register.
	count := 0
	for i, move := range moves {
		sheet := turns[i].sheet
		next := turns[i].roll
		next.hand = lookup.handAfter(lookup.keepOf(next.hand, move), throws[next.slot])
		next.step++
		next.rerolls--
		turns[count].sheet = sheet
		turns[count].roll = next
		count += hot.OneIf[int](move >= FirstKeep)
	}
	return turns[:count]
}
