package play

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/limits"
	"fivedice/internal/registry"
	"fivedice/internal/written"
	"fivedice/sim"
	"fivedice/sim/dice"
)

const dieFaces = 6

// unnamed is what the page calls the lone player of a file that gives no name.
const unnamed = "You"

// step carries out an action, and shows the game after it.
func (t *Table) step(ctx context.Context, request *StepRequest) (*Step, error) {
	var game *games.Written
	var err error
	switch {
	case request.New != nil:
		game, err = t.newGame(request.New)
	case request.Open != nil:
		game, err = configfile.ReadWrittenGame(cmp.Or(request.Open.Name, "the file"), bytes.NewReader(request.Open.Bytes))
	default:
		game, err = readGame(request.Game)
	}
	if err != nil {
		return nil, err
	}
	referee, err := t.refereeOf(game.Game)
	if err != nil {
		return nil, err
	}
	if game.Turns, err = referee.act(ctx, game, request); err != nil {
		return nil, err
	}
	text, err := configfile.MarshalWrittenGame(game)
	if err != nil {
		return nil, err
	}
	view, err := referee.view(game)
	return &Step{Game: string(text), View: view}, err
}

func readGame(text string) (*games.Written, error) {
	return configfile.ReadWrittenGame("the game", strings.NewReader(text))
}

func (t *Table) newGame(request *NewGame) (*games.Written, error) {
	if count := len(request.Seats); count == 0 || count > limits.MaxSeats {
		return nil, fmt.Errorf("a game has 1 to %d players, not %d", limits.MaxSeats, count)
	}
	table, err := configfile.NewTable(request.Name, configfile.Flags{Rules: request.Rules}, nil)
	if err != nil {
		return nil, err
	}
	referee, err := t.refereeOf(table.Game)
	if err != nil {
		return nil, err
	}
	seats, err := referee.seat(request.Seats)
	if err != nil {
		return nil, err
	}
	text, err := configfile.MarshalWrittenGame(&games.Written{Game: table.Game, Seats: seats})
	if err != nil {
		return nil, err
	}
	// The reader checks the names. The player has seen no file, so its line numbers would mean nothing.
	game, err := readGame(string(text))
	if located, isLocated := errors.AsType[*configfile.Error](err); isLocated {
		return nil, located.Cause
	}
	return game, err
}

func (r *ruleSet[T]) seat(seats []Seat) ([]written.Seat, error) {
	var seated []written.Seat
	for _, seat := range seats {
		start, err := r.start(&seat)
		if err != nil {
			return nil, fmt.Errorf("the sheet of %s: %w", seat.Name, err)
		}
		seated = append(seated, written.Seat{Name: strings.TrimSpace(seat.Name), Start: start})
	}
	history, err := written.Follow(r.setup, seated, nil)
	if err != nil {
		return nil, err
	}
	return seated, r.checkTable(seated, history.Sheets)
}

// act returns a game's turns after an action.
func (r *ruleSet[T]) act(ctx context.Context, game *games.Written, action *StepRequest) ([]registry.WrittenTurn, error) {
	history, err := r.follow(game)
	if err != nil {
		return nil, err
	}
	// Luck belongs to a place in the game, so taking a move back brings no new dice.
	luck := dice.Luck(action.Seed).Branch(history.Seat).Branch(history.Round).Branch(history.Rolls)
	switch {
	case action.Undo:
		return written.Undo(game.Turns), nil
	case action.Dice != nil:
		return history.WithDice(game.Turns, action.Dice)
	case action.Roll:
		return history.WithDice(game.Turns, throw(luck.Branch(0), history.ToThrow))
	case action.LastDice != nil:
		return history.WithLastDice(game.Turns, action.LastDice)
	case action.Move == nil && action.Player == "":
		return game.Turns, nil
	case history.Pending == nil:
		return nil, errNoMoveAwaited
	}
	move := action.Move
	if action.Player != "" {
		chosen, err := r.moveOf(ctx, action.Player, &history.Pending.Turn, history.Goal, luck.Branch(1))
		if err != nil {
			return nil, err
		}
		move = &chosen
	}
	if slices.ContainsFunc(history.Moves, func(legal written.Move) bool { return legal.Move == *move && legal.Box == "" }) {
		if err := r.assumeKeeps(ctx, history, game.Turns); err != nil {
			return nil, err
		}
	}
	return history.WithMove(game.Turns, *move)
}

var errNoMoveAwaited = errors.New("no move is awaited")

// assumeKeeps writes in the keeps that the review assumes in the unfinished turn, so that another can follow them.
func (r *ruleSet[T]) assumeKeeps(ctx context.Context, history *written.History[T], turns []registry.WrittenTurn) error {
	for _, step := range history.Steps {
		if step.Possible == 0 || step.Seat != history.Seat || step.Round != history.Round {
			continue
		}
		verdict, _, err := r.judge(ctx, history, &step.Decision, 0)
		if err != nil {
			return err
		}
		last := &turns[len(turns)-1]
		last.Keeps = append(last.Keeps, r.setup.DescribeMove(&step.Turn, verdict.Played).Keep)
	}
	return nil
}

func throw(luck dice.Luck, count int) []int {
	stream := luck.Stream()
	faces := make([]int, count)
	for i := range faces {
		faces[i] = 1 + stream.IntN(dieFaces)
	}
	return faces
}

func (r *ruleSet[T]) view(game *games.Written) (view, error) {
	history, err := r.follow(game)
	if err != nil {
		return view{}, err
	}
	rules := r.setup.RuleSet()
	v := view{
		Name:          r.catalogue.Name,
		Heading:       answer.Heading(r.catalogue.Name, rules.Name(), rules.HouseRules()),
		Awaits:        awaitsDice,
		Seat:          history.Seat,
		Turn:          history.Round,
		TakesLastDice: history.TakesLastDice(),
		Dice:          append([]int{}, history.Dice...),
		DiceWanted:    history.ToThrow,
		Moves:         []moveView{},
		Log:           r.latestMoves(history),
		CanUndo:       len(game.Turns) > 0,
	}
	for i, sheet := range history.Sheets {
		won := history.Over && len(history.Seats) > 1 && slices.Contains(written.Leaders(history.Sheets), i)
		v.Seats = append(v.Seats, seatView{Name: cmp.Or(history.Seats[i].Name, unnamed), Sheet: r.sheet(&sheet), Over: sheet.Over(), Won: won})
	}
	if history.Over {
		v.Awaits = awaitsNothing
		return v, nil
	}
	for _, legal := range history.Moves {
		v.Awaits = awaitsMove
		v.Moves = append(v.Moves, r.moveView(&history.Pending.Turn, legal.Move))
	}
	r.addToView(&v, history)
	return v, nil
}

// latestMoves returns the moves of each seat's latest turn, but for keeps that were not written down.
func (r *ruleSet[T]) latestMoves(history *written.History[T]) []loggedMove {
	var latestRound [limits.MaxSeats]int
	for _, step := range history.Steps {
		latestRound[step.Seat] = step.Round
	}
	log := []loggedMove{}
	for _, step := range history.Steps {
		if step.Round == latestRound[step.Seat] && step.Possible == 0 {
			faces := r.setup.DescribeMove(&step.Turn, step.Move).Dice
			log = append(log, loggedMove{Seat: step.Seat, Dice: faces, Move: r.moveView(&step.Turn, step.Move)})
		}
	}
	return log
}

func (r *ruleSet[T]) moveView(turn *T, move sim.Move) moveView {
	description := r.setup.DescribeMove(turn, move)
	view := moveView{ID: move, Action: description.Action, Total: description.After.Score}
	r.addToMove(&view, turn, move)
	return view
}
