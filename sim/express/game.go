package express

import (
	"context"
	"errors"
	"slices"

	"fivedice/sim"
	"fivedice/sim/internal/seat"
)

type game struct {
	rules Rules
	start Sheet
}

// NewGame returns the game under some rules. Every player starts with the given
// sheet, which is the zero Sheet or one from these rules.
func NewGame(rules Rules, start Sheet) (sim.Game[Turn], error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	var rows [Rows]int
	var fifth [6]int
	for i, marks := range start.rows {
		rows[i] = int(marks)
	}
	for i, marks := range start.fifth {
		fifth[i] = int(marks)
	}
	if again, err := rules.Sheet(rows, fifth); err != nil || again != start {
		return nil, errors.Join(errors.New("no game under these rules can start from that sheet"), err)
	}
	return &game{rules, start}, nil
}

func (g *game) Rulebook() seat.Rulebook {
	book := seat.Rulebook{Game: "express", Rules: g.rules.preset, HouseRules: g.rules.HouseRules(), SharedDice: true, Series: series(g.rules.MarksLeft(&g.start))}
	if g.start != (Sheet{}) {
		book.Start = g.start.String()
	}
	return book
}

// place is one seat's games in progress.
type place struct {
	*seat.Seat
	rules *Rules
	gains [16][16]int32
	table []*place
	turns []Turn // the games not over yet
	moves []sim.Move
	shown []Sheet // by slot, what the others see

	usualThrows int
}

func (g *game) NewTable() func(context.Context, []*seat.Seat, []Player) error {
	var places []*place
	var led trail
	return func(ctx context.Context, seats []*seat.Seat, players []Player) error {
		for len(places) < len(seats) {
			places = append(places, &place{rules: &g.rules, gains: g.rules.gains()})
		}
		table := places[:len(seats)]
		for i, p := range table {
			p.begin(seats[i], table, g.start)
		}
		if f, follows := players[0].(Follower); follows && len(table) == 1 {
			return led.follow(ctx, table[0], players[0], f)
		}
		for step := 0; slices.ContainsFunc(table, func(p *place) bool { return len(p.turns) > 0 }); step++ {
			if err := ctx.Err(); err != nil {
				return err
			}
			// All choose before anyone marks, so nobody sees another's answer to this throw.
			for i, p := range table {
				if err := p.choose(ctx, players[i], step); err != nil {
					return err
				}
			}
			for _, p := range table {
				if err := p.mark(p.finish); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

func (p *place) begin(s *seat.Seat, table []*place, start Sheet) {
	games := len(s.Scores)
	p.Seat, p.table, p.usualThrows = s, table, p.rules.MarksLeft(&start)
	p.turns, p.moves = slices.Grow(p.turns[:0], games)[:games], slices.Grow(p.moves[:0], games)
	p.shown = p.shown[:0]
	if s.Cells != nil {
		recordBlock(s.Cells, games)
	}
	for slot := range p.turns {
		p.turns[slot] = Turn{place: p, sheet: start, slot: uint16(slot)}
		if len(table) > 1 {
			p.shown = append(p.shown, start)
		}
	}
}

func (p *place) choose(ctx context.Context, player Player, step int) error {
	if len(p.turns) == 0 {
		return nil
	}
	throws, newFacesFirst := p.Deal.Throws(step), p.rules.preset == boxed
	for i := range p.turns {
		t := &p.turns[i]
		t.step = uint32(step)
		t.throw(throws[t.slot].Hand(), newFacesFirst)
	}
	p.moves = p.moves[:len(p.turns)]
	return player.Choose(ctx, p.turns, p.moves)
}

func (p *place) mark(finish func(*Turn)) error {
	for i := 0; i < len(p.turns); {
		t, move := &p.turns[i], p.moves[i]
		if !sim.Moves(t.moves).Has(move) {
			return t.Spot().IllegalMove(int(move), t.String())
		}
		t.play(&t.sheet, move)
		if len(p.shown) > 0 {
			p.shown[t.slot] = t.sheet
		}
		if !t.sheet.over {
			i++
			continue
		}
		finish(t)
		last := len(p.turns) - 1
		p.turns[i], p.moves[i] = p.turns[last], p.moves[last]
		p.turns = p.turns[:last]
	}
	return nil
}

func (p *place) finish(t *Turn) {
	p.Scores[t.slot] = t.sheet.score
	if p.Cells != nil {
		record(p.Cells, &t.sheet, int(t.step)+1, p.usualThrows)
	}
}
