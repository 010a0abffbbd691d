// Package bot plays through another program, over lines of JSON. docs/bots.md has the protocol.
package bot

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"fivedice/sim"
	"fivedice/sim/dice"
)

const protocolVersion = 1

// Program says how to start a bot.
type Program struct {
	// Command is the program and its arguments. It must not be empty, and is never given to a shell.
	Command []string
	// Dir is its working directory; empty means the current one.
	Dir string
	// Timeout is how long it may take over one request. It must be above 0. A config that
	// gives none gets 10 seconds.
	Timeout time.Duration
	// Watch sends the program its opponents' sheets. It then needs opponents or a tournament.
	Watch bool
}

// Game is how one game is put to a bot. T is the game's turn, and J that turn as JSON.
type Game[T, J any] struct {
	// Name, Rules and HouseRules go into every request.
	Name, Rules string
	HouseRules  map[string]string
	// Describe returns a turn as the bot sees it. It lists the moves from the lowest up.
	Describe func(turn *T, withOpponents bool) J
	// RandomMove chooses among several moves that the bot finds equally good.
	RandomMove func(among sim.Moves, luck dice.Luck) sim.Move
}

type request[J any] struct {
	Protocol   int               `json:"protocol"`
	Game       string            `json:"game"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules"`
	Turns      []J               `json:"turns"`
}

// Bot is a player. It starts a process for each worker that needs one.
type Bot[T sim.Turn[T], J any] struct {
	name    string
	program Program
	game    Game[T, J]
	log     io.Writer

	mutex sync.Mutex
	// started has every process, and idle those that no worker is using.
	started, idle []*process
}

// New returns a bot that has no process yet. Its standard error goes to log.
func New[T sim.Turn[T], J any](name string, program Program, log io.Writer, game Game[T, J]) *Bot[T, J] {
	return &Bot[T, J]{name: name, program: program, game: game, log: log}
}

func (b *Bot[T, J]) String() string {
	return fmt.Sprintf("bot %q (%s)", b.name, strings.Join(b.program.Command, " "))
}

// Close ends every process that the bot started.
func (b *Bot[T, J]) Close() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	var closing sync.WaitGroup
	for _, p := range b.started {
		closing.Go(p.close)
	}
	closing.Wait()
	b.started = nil
	b.idle = nil
}

// borrowProcess returns an idle process, or else starts one.
func (b *Bot[T, J]) borrowProcess() (*process, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if len(b.idle) > 0 {
		last := len(b.idle) - 1
		p := b.idle[last]
		b.idle = b.idle[:last]
		return p, nil
	}
	p, err := start(b.program, b.log)
	if err != nil {
		return nil, err
	}
	b.started = append(b.started, p)
	return p, nil
}

func (b *Bot[T, J]) returnProcess(p *process) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.idle = append(b.idle, p)
}

// Choose implements sim.Player. A process that has failed is never asked again.
func (b *Bot[T, J]) Choose(ctx context.Context, turns []T, moves []sim.Move) error {
	p, err := b.borrowProcess()
	if err != nil {
		return fmt.Errorf("%s could not start: %w", b, err)
	}
	answers, err := b.ask(ctx, p, turns)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		return fmt.Errorf("%s %w; it was asked about %d turns, the first in game %d at %v",
			b, err, len(turns), turns[0].Spot().Game(), turns[0])
	}
	for i, turn := range turns {
		chosen, err := readAnswer(answers[i], turn.Moves())
		if err != nil {
			return fmt.Errorf("%s made an illegal move in game %d at %v: %w", b, turn.Spot().Game(), turn, err)
		}
		moves[i] = b.game.RandomMove(chosen, turn.Spot().Luck())
	}
	b.returnProcess(p)
	return nil
}

// ask sends one request, and returns the bot's answer for each turn.
func (b *Bot[T, J]) ask(ctx context.Context, p *process, turns []T) ([]json.RawMessage, error) {
	question := request[J]{Protocol: protocolVersion, Game: b.game.Name, Rules: b.game.Rules, HouseRules: b.game.HouseRules}
	for i := range turns {
		question.Turns = append(question.Turns, b.game.Describe(&turns[i], b.program.Watch))
	}
	line, err := json.Marshal(question)
	if err != nil {
		return nil, err
	}
	replyLine, err := p.ask(ctx, append(line, '\n'), b.program.Timeout)
	if err != nil {
		return nil, err
	}
	var reply struct{ Moves []json.RawMessage }
	if json.Unmarshal(replyLine, &reply) != nil || len(reply.Moves) != len(turns) {
		return nil, fmt.Errorf(`answered %.80q, not {"moves": [...]} with an entry for each turn`, strings.TrimSpace(string(replyLine)))
	}
	return reply.Moves, nil
}

// readAnswer turns an index into the offered moves, or a list of indexes, into a set of moves.
func readAnswer(answer json.RawMessage, offered sim.Moves) (sim.Moves, error) {
	list := answer
	if answer[0] != '[' {
		list = fmt.Appendf(nil, "[%s]", answer)
	}
	// A null would be read as index 0, if it were not for the pointers.
	var indexes []*int
	isIllegal := func(index *int) bool { return index == nil || *index < 0 || *index >= offered.Len() }
	if json.Unmarshal(list, &indexes) != nil || len(indexes) == 0 || slices.ContainsFunc(indexes, isIllegal) {
		return 0, fmt.Errorf("it answered %.40s, and the moves are numbered 0 to %d", answer, offered.Len()-1)
	}
	inOrder := slices.Collect(offered.All())
	var chosen sim.Moves
	for _, index := range indexes {
		chosen |= 1 << inOrder[*index]
	}
	return chosen, nil
}
