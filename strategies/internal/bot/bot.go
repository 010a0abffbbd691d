// Package bot plays through another program, over lines of JSON. docs/bots.md has the protocol.
package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"fivedice/sim"
	"fivedice/sim/dice"
)

const protocol = 1

// Program says how to start a bot.
type Program struct {
	Command []string
	// Dir is its working directory; empty means the current one.
	Dir string `json:"-"`
	// Timeout is how long it may take over one request.
	Timeout time.Duration `json:"-"`
	// Watch has it shown the opponents' sheets.
	Watch bool `json:",omitempty"`
}

// Game is how one game is put to a bot. V is a turn as JSON.
type Game[T, V any] struct {
	Name, Rules string
	HouseRules  map[string]string
	Describe    func(turn *T, watch bool) V
	// RandomMove chooses among several moves that the bot finds equally good.
	RandomMove func(among sim.Moves, luck dice.Luck) sim.Move
}

type request[V any] struct {
	Protocol   int               `json:"protocol"`
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules"`
	Turns      []V               `json:"turns"`
}

// Bot is a player. It starts a process for each worker that needs one.
type Bot[T sim.Turn[T], V any] struct {
	name    string
	program Program
	dialect Game[T, V]
	log     io.Writer

	mutex     sync.Mutex
	idle, all []*process
}

// New returns a bot that has no process yet. Its standard error goes to log.
func New[T sim.Turn[T], V any](name string, program Program, log io.Writer, dialect Game[T, V]) *Bot[T, V] {
	return &Bot[T, V]{name: name, program: program, dialect: dialect, log: log}
}

// Close ends every process that the bot started.
func (b *Bot[T, V]) Close() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	var ending sync.WaitGroup
	for _, p := range b.all {
		ending.Go(p.close)
	}
	ending.Wait()
	b.idle, b.all = nil, nil
}

func (b *Bot[T, V]) borrow() (*process, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if last := len(b.idle) - 1; last >= 0 {
		p := b.idle[last]
		b.idle = b.idle[:last]
		return p, nil
	}
	p, err := start(b.program, b.log)
	if err == nil {
		b.all = append(b.all, p)
	}
	return p, err
}

// Choose implements sim.Player.
func (b *Bot[T, V]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	d := &b.dialect
	req := request[V]{protocol, d.Name, d.Rules, d.HouseRules, make([]V, len(turns))}
	for i := range turns {
		req.Turns[i] = d.Describe(&turns[i], b.program.Watch)
	}
	line, err := json.Marshal(req)
	if err != nil {
		return err
	}
	p, err := b.borrow()
	if err != nil {
		return fmt.Errorf("%s could not start: %w", b, err)
	}
	reply, err := p.ask(ctx, append(line, '\n'), b.program.Timeout)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	var answer struct{ Moves []json.RawMessage }
	if err == nil && (json.Unmarshal(reply, &answer) != nil || len(answer.Moves) != len(turns)) {
		err = fmt.Errorf(`answered %.80q, not {"moves": [...]} with an entry for each turn`, strings.TrimSpace(string(reply)))
	}
	if err != nil {
		return fmt.Errorf("%s %w; it was asked about %d turns, the first in game %d at %v", b, err, len(turns), turns[0].Spot().Game(), turns[0])
	}
	for i, turn := range turns {
		among, err := readMoves(answer.Moves[i], turn.Moves())
		if err != nil {
			return fmt.Errorf("%s made an illegal move in game %d at %v: %w", b, turn.Spot().Game(), turn, err)
		}
		moves[i] = d.RandomMove(among, turn.Spot().Luck())
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.idle = append(b.idle, p)
	return nil
}

func (b *Bot[T, V]) String() string {
	return fmt.Sprintf("bot %q (%s)", b.name, strings.Join(b.program.Command, " "))
}

// readMoves turns an index into the offered moves, or a list of indexes, into a set.
func readMoves(answer json.RawMessage, offered sim.Moves) (chosen sim.Moves, err error) {
	list := answer
	if answer[0] != '[' {
		list = fmt.Appendf(nil, "[%s]", answer)
	}
	var indexes []*int
	legal := json.Unmarshal(list, &indexes) == nil && len(indexes) > 0
	for _, index := range indexes {
		if legal = legal && index != nil && *index >= 0 && *index < offered.Len(); legal {
			rest := offered
			for range *index {
				rest &= rest - 1
			}
			chosen |= 1 << rest.First()
		}
	}
	if !legal {
		return 0, fmt.Errorf("it answered %.40s, and the moves are numbered 0 to %d", answer, offered.Len()-1)
	}
	return chosen, nil
}
