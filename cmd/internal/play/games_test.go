package play

import (
	"slices"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func replies(t *testing.T, table *Table, request Request) []Reply {
	t.Helper()
	var all []Reply
	if err := table.Answer(t.Context(), request, func(reply Reply) { all = append(all, reply) }); err != nil {
		t.Fatal(err)
	}
	return all
}

func step(t *testing.T, table *Table, request StepRequest) *Step {
	t.Helper()
	return replies(t, table, Request{Step: &request})[0].Step
}

func newGame(name, rules string, seats int) StepRequest {
	all := []Seat{{Name: "<b>Ann</b>"}, {Name: "null"}, {Name: "a: b"}, {Name: "7"}}
	return StepRequest{New: &NewGame{Name: name, Rules: rules, Seats: all[:seats]}}
}

// playOn has built-in players finish a game, and returns every step.
func playOn(t *testing.T, table *Table, first StepRequest, seed uint64, players ...string) []*Step {
	t.Helper()
	steps := []*Step{step(t, table, first)}
	for last := steps[0]; last.View.Awaits != awaitsNothing; last = steps[len(steps)-1] {
		request := StepRequest{Game: last.Game, Seed: seed, Roll: last.View.Awaits == awaitsDice}
		if !request.Roll {
			request.Player = players[last.View.Seat]
		}
		steps = append(steps, step(t, table, request))
	}
	return steps
}

// addUp scores a sheet from what the page shows of it.
func addUp(sheet sheetView) (total int) {
	if sheet.Express != nil {
		for _, row := range sheet.Express.Rows {
			total += max(0, row.Marks-sheet.Express.SafeAt) * row.Points
			if row.Marks > 0 && row.Marks < sheet.Express.SafeAt {
				total -= sheet.Express.Penalty
			}
		}
		return total
	}
	for _, box := range sheet.Yacht.Boxes {
		if box.Points != nil {
			total += *box.Points
		}
	}
	if sheet.Yacht.BonusEarned {
		total += sheet.Yacht.Bonus
	}
	return total + sheet.Yacht.ExtraYachts*sheet.Yacht.ExtraYachtPoints
}

func TestEveryPresetIsPlayedToItsEndAndTakenBackToItsStart(t *testing.T) {
	t.Parallel()
	table := new(Table)
	for _, game := range replies(t, table, Request{Catalogue: &struct{}{}})[0].Catalogue.Games {
		for i, preset := range game.Presets {
			if preset.Help == "" {
				t.Errorf("%s has no help", preset.Name)
			}
			steps := playOn(t, table, newGame(game.Name, preset.Name, 4-i), 1, "weighted", "random", "weighted", "random")
			for j, after := range steps[1:] {
				before := steps[j]
				if undone := step(t, table, StepRequest{Game: after.Game, Undo: true}); undone.Game != before.Game {
					t.Fatalf("undo makes\n%s\nof\n%s", undone.Game, after.Game)
				}
				for _, seat := range after.View.Seats {
					if addUp(seat.Sheet) != seat.Sheet.Total {
						t.Fatalf("the sheet of %s does not add up in\n%s", seat.Name, after.Game)
					}
				}
				if j%29 == 1 {
					checkMoves(t, table, before)
				}
			}
			end := steps[len(steps)-1].View
			if hasWinner := slices.ContainsFunc(end.Seats, func(s seatView) bool { return s.Won }); hasWinner != (i < 3) {
				t.Errorf("%s ends with %+v", preset.Name, end.Seats)
			}
		}
	}
}

// checkMoves plays each legal move, and compares the result with what the move promised.
func checkMoves(t *testing.T, table *Table, before *Step) {
	t.Helper()
	for _, move := range before.View.Moves {
		after := step(t, table, StepRequest{Game: before.Game, Move: &move.ID}).View
		seat := after.Seats[before.View.Seat]
		if seat.Sheet.Total != move.Total || seat.Over != move.Ends || after.Log[len(after.Log)-1].Move.Text != move.Text {
			t.Errorf("%+v leads to %+v", move, after)
		}
		if move.Keep != nil && (!slices.Equal(after.Dice, move.Keep) || after.DiceWanted != 5-len(move.Keep)) {
			t.Errorf("%s leaves %v, and wants %d dice", move.Text, after.Dice, after.DiceWanted)
		}
	}
}
