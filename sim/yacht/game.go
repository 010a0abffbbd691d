package yacht

import (
	"context"
	"errors"
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/internal/seat"
)

type game struct {
	rules Rules
	start Sheet
}

// NewGame returns the game under some rules. Every player starts with the given
// sheet, which is the rules' EmptySheet or another of theirs.
func NewGame(rules Rules, start Sheet) (sim.Game[Turn], error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	if _, err := rules.Sheet(start.Open(), start.Upper(), start.Score(), start.YachtMade()); err != nil {
		return nil, errors.Join(errors.New("no game under these rules can start from that sheet"), err)
	}
	return &game{rules, start}, nil
}

func (g *game) Rulebook() seat.Rulebook {
	book := seat.Rulebook{Game: "yacht", Rules: g.rules.Name(), HouseRules: g.rules.HouseRules(), Series: g.series()}
	if g.start != g.rules.EmptySheet() {
		book.Start = g.start.String()
	}
	return book
}

// place is one seat's games in progress.
type place struct {
	*seat.Seat
	rules *Rules
	*scoring
	table []*place

	sheets []Sheet // by slot
	// By slot: the latest hand and move, which end as the turn's box.
	hands  []dice.Hand
	played []sim.Move
	turns  []Turn // the games that are still rolling
	moves  []sim.Move
	squads [squads]squad
}

func (g *game) NewTable() func(context.Context, []*seat.Seat, []Player) error {
	var places []*place
	return func(ctx context.Context, seats []*seat.Seat, players []Player) error {
		for len(places) < len(seats) {
			places = append(places, &place{rules: &g.rules, scoring: newScoring(&g.rules)})
		}
		table := places[:len(seats)]
		for i, p := range table {
			p.begin(seats[i], table, g.start)
		}
		if err := play(ctx, table, players, g.start.Open().Len()); err != nil {
			return err
		}
		for _, p := range table {
			for slot, sheet := range p.sheets {
				p.Scores[slot] = int32(sheet.Score())
			}
			if boxes := p.takeTotals(); p.Cells != nil {
				g.record(p, &boxes)
			}
		}
		return nil
	}
}

func play(ctx context.Context, table []*place, players []Player, rounds int) error {
	n := len(table)
	if player, ok := players[0].(DecisionTable); ok && n == 1 {
		table[0].playFromTable(player, rounds)
		return ctx.Err()
	}
	for round := range rounds {
		if err := ctx.Err(); err != nil {
			return err
		}
		// Seats rotate: in game number i, seat (i-1) mod n goes first.
		for order := range n {
			for i, p := range table {
				firstSlot := (i - order - int((p.First-1)%int64(n)) + 2*n) % n
				if err := p.playTurn(ctx, players[i], round, firstSlot, n); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (p *place) begin(s *seat.Seat, table []*place, start Sheet) {
	games := len(s.Scores)
	p.Seat, p.table = s, table
	p.sheets = slices.Grow(p.sheets[:0], games)[:games]
	p.hands, p.played = slices.Grow(p.hands[:0], games)[:games], slices.Grow(p.played[:0], games)[:games]
	p.turns, p.moves = slices.Grow(p.turns[:0], games)[:games], slices.Grow(p.moves[:0], games)[:games]
	for slot := range p.sheets {
		p.sheets[slot], p.turns[slot].place = start, p
	}
}

// playTurn plays one round in the games of slots firstSlot, firstSlot+stride and so on.
// Each roll has a throw of its own, used or not, so a reroll never shifts later dice.
func (p *place) playTurn(ctx context.Context, player Player, round, firstSlot, stride int) error {
	step := round * p.rules.Rolls
	turns := p.firstRoll(step, firstSlot, stride)
	for left := p.rules.Rolls - 1; len(turns) > 0; left-- {
		p.offerMoves(turns, left)
		moves := p.moves[:len(turns)]
		if err := player.Choose(ctx, turns, moves); err != nil {
			return err
		}
		for i, move := range moves {
			t := &turns[i]
			if !t.moves.Has(move) {
				return t.Spot().IllegalMove(int(move), t.String())
			}
			p.hands[t.roll.slot], p.played[t.roll.slot] = t.roll.hand, move
		}
		if left == 0 {
			break
		}
		step++
		turns = reroll(turns, moves, p.Deal.Throws(step))
	}
	if stride == 1 {
		fillBoxes(p, p.sheets, p.hands, p.played)
		return nil
	}
	for slot := firstSlot; slot < len(p.sheets); slot += stride {
		fillBoxes(p, p.sheets[slot:slot+1], p.hands[slot:], p.played[slot:])
	}
	return nil
}

func (p *place) firstRoll(step, firstSlot, stride int) []Turn {
	throws, turns, count := p.Deal.Throws(step), p.turns, 0
	at := roll{step: uint16(step), rerolls: uint8(p.rules.Rolls - 1)}
	for slot := firstSlot; slot < len(throws); slot += stride {
		at.slot, at.hand = uint16(slot), throws[slot].Hand()
		turns[count].sheet, turns[count].roll = p.sheets[slot], at
		count++
	}
	return turns[:count]
}

func (p *place) offerMoves(turns []Turn, rerollsLeft int) {
	mayReroll := sim.Moves(-one(rerollsLeft > 0))
	for i := range turns {
		t := &turns[i]
		t.moves = sim.Moves(t.sheet.Open()) | rerolls.movesOf[t.roll.hand]&mayReroll
	}
	if p.rules.Joker != ForcedJoker {
		return
	}
	for i := range turns {
		t := &turns[i]
		t.moves = t.moves&^Fills | sim.Moves(p.rules.Fillable(t.sheet.Open(), t.roll.hand))
	}
}

// reroll throws again in the games that asked for it, and moves those to the front.
func reroll(turns []Turn, moves []sim.Move, throws []dice.Throw) []Turn {
	count, table := 0, rerolls
	for i, move := range moves {
		sheet, at := turns[i].sheet, turns[i].roll
		at.hand, at.step, at.rerolls = table.complete(table.completion(at.hand, move), throws[at.slot]), at.step+1, at.rerolls-1
		turns[count].sheet, turns[count].roll = sheet, at
		count += one(move >= FirstKeep)
	}
	return turns[:count]
}
