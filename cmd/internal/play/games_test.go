package play

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/games"
	"fivedice/internal/review"
	"fivedice/sim/dice"
	"fivedice/strategies"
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
		after := step(t, table, StepRequest{Game: before.Game, Move: move.Text}).View
		seat := after.Seats[before.View.Seat]
		if seat.Sheet.Total != move.Total || seat.Over != move.Ends || after.Log[len(after.Log)-1].Move.Text != move.Text {
			t.Errorf("%+v leads to %+v", move, after)
		}
		if move.Keep != nil && (!slices.Equal(after.Dice, move.Keep) || after.DiceWanted != 5-len(move.Keep)) {
			t.Errorf("%s leaves %v, and wants %d dice", move.Text, after.Dice, after.DiceWanted)
		}
		if p := move.Pairs; before.View.Name == "express" {
			faces := slices.Sorted(slices.Values([]int{p[0][0], p[0][1], p[1][0], p[1][1], move.Aside}))
			if !slices.Equal(faces, before.View.Dice) || [2]int{p[0][0] + p[0][1], p[1][0] + p[1][1]} != move.Sums {
				t.Errorf("%v cannot make %+v", before.View.Dice, move)
			}
		}
	}
}

func TestTheFiguresAreThoseOfAdviseAndReview(t *testing.T) {
	t.Parallel()
	table := new(Table)
	for _, c := range []struct {
		name  string
		seats int
	}{{"yacht", 1}, {"yacht", 2}, {"express", 1}, {"express", 2}} {
		steps := playOn(t, table, newGame(c.name, "", c.seats), 3, "weighted", "greedy")
		decisions := slices.DeleteFunc(slices.Clone(steps), func(s *Step) bool { return s.View.Awaits != awaitsMove })
		for _, at := range []*Step{decisions[len(decisions)/2], decisions[len(decisions)-1]} {
			checkAdvice(t, table, at)
		}
		end := steps[len(steps)-1].Game
		all := replies(t, table, Request{Review: &GameRequest{Game: end}})
		got := all[len(all)-1].Review
		for i, want := range must(must(readGame(end)).Review(t.Context(), review.Options{})).Players {
			player := got.Players[i]
			if player.Score != want.Score || player.Luck != want.Luck || player.Loss != want.Loss || len(player.Costliest) == 0 ||
				!reflect.DeepEqual(player.ChanceLoss, want.ChanceLoss) || (got.Chances != nil) != (c.seats > 1) {
				t.Errorf("%v: the review has %+v, not %+v", c, player, want)
			}
			if strings.Contains(player.Chart.Wide, "<b>") {
				t.Error("a name is markup in a chart")
			}
		}
	}
}

// checkAdvice asks as the advise command does: of a game that starts from the position.
func checkAdvice(t *testing.T, table *Table, at *Step) {
	t.Helper()
	state := must(must(readGame(at.Game)).Follow())
	sheet := state.Sheets[state.Seat]
	game := must(games.Open(at.View.Name, games.Keys{Preset: at.View.Rules, Position: sheet.Standing.Position}))
	question := strategies.Question{Hand: new(must(dice.HandOf(at.View.Dice...))), Opponents: state.Goal.Opponents}
	scoreSoFar := 0
	if at.View.Name == "yacht" {
		question.Rerolls = &at.View.RollsLeft
		if state.Goal.IsMean() {
			scoreSoFar = sheet.Score
		}
	}
	want := must(game.Advise(t.Context(), question))
	all := replies(t, table, Request{Advice: &GameRequest{Game: at.Game}})
	got := all[len(all)-1].Advice
	if !got.Settled || got.Exact != want.Exact || got.Objective != want.Objective || got.Moves[0].Worse {
		t.Errorf("the advice is %+v, not %+v", got, want)
	}
	for i, move := range want.Moves {
		if got.Moves[i].Text != move.Text || math.Abs(got.Moves[i].Value-float64(scoreSoFar)-move.Value) > 1e-9 {
			t.Errorf("move %d is %+v, not %+v, in\n%s", i, got.Moves[i], move, at.Game)
		}
	}
}
