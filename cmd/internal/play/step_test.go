package play

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	thrownYacht = `"game": "{game: yacht, turns: [{rolls: [12556]}]}"`
	newYahtzee  = `"new": {"name": "yacht", "rules": "yahtzee", "seats": `
	newExpress  = `"new": {"name": "express", "seats": `
)

// refusedSteps pairs the keys of a step with a part of its error.
var refusedSteps = [][2]string{
	{`"new": {"name": "chess", "seats": [{"name": "A"}]}`, "unknown game"},
	{newYahtzee + `[]}`, "1 to 4 players, not 0"},
	{newYahtzee + `[{"name": "A"}, {"name": "a "}]}`, "two players are named"},
	{newYahtzee + `[{"name": "A"}, {"name": " "}]}`, "name"},
	{newYahtzee + `[{"name": "A", "filled": {"fours": 10}}]}`, "the sheet of A: Fours cannot hold 10"},
	{newYahtzee + `[{"name": "A", "filled": {"one_pair": 10}}]}`, "a box that yahtzee lacks"},
	{newYahtzee + `[{"name": "A", "filled": {"yacht": 0, "ones": 5}, "extra_yachts": 1}]}`, "extra yacht"},
	{newYahtzee + `[{"name": "A", "filled": {"ones": 1, "twos": 2}}, {"name": "B"}]}`, "B has filled 0 of the boxes, and A 2"},
	{newExpress + `[{"name": "A", "rows": [3], "fifth": [1]}]}`, "the sheet of A: the rows have 3 marks"},
	{newExpress + `[{"name": "A", "fifth": [0, 0, 0, 0, 0, 0, 1]}]}`, "too many"},
	{newExpress + `[{"name": "A"}, {"name": "B", "rows": [2], "fifth": [1]}]}`, "A shows 0 of the throws, and that of B 1"},
	{`"open": {"name": "notes.txt", "bytes": "AAEC"}`, "notes.txt"},
	{`"game": "game: yacht", "move": 0`, "no move is awaited"},
	{`"game": "game: yacht", "dice": [1, 2, 3]`, "5, not 3"},
	{`"game": "game: yacht", "dice": [1, 2, 3, 4, 7]`, "not 7"},
	{`"game": "game: express", "last_dice": [1, 2, 3, 4, 5]`, "whole turn of Yacht"},
	{thrownYacht + `, "last_dice": [1, 2, 3, 4, 5]`, "whole turn of Yacht"},
	{thrownYacht + `, "roll": true`, "no dice are awaited"},
	{thrownYacht + `, "move": 200`, "not allowed"},
	{thrownYacht + `, "player": "target"`, "cannot take a seat"},
	{thrownYacht + `, "player": "python3 bot.py"`, "cannot take a seat"},
}

func TestAMistakenStepIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	for _, c := range refusedSteps {
		request := must(ReadRequest(strings.NewReader(`{"step": {` + c[0] + `}}`)))
		err := new(Table).Answer(t.Context(), request, func(Reply) { t.Errorf("%s gets a reply", c[0]) })
		if err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s gives %v, not %q", c[0], err, c[1])
		}
	}
}

func TestAGameUnderWayIsAddedUpAndPlayedOn(t *testing.T) {
	t.Parallel()
	table := new(Table)
	for _, c := range []struct {
		keys       string
		totals     [2]int
		seat, turn int
	}{
		{newYahtzee + `[{"name": "A", "filled": {"fives": 25, "sixes": 30, "fours": 8, "yacht": 50}, "extra_yachts": 2},
			{"name": "B", "filled": {"yacht": 0, "choice": 22, "ones": 3}}]}`, [2]int{63 + 35 + 50 + 200, 25}, 1, 4},
		{newExpress + `[{"name": "A", "rows": [0,0,3,6,8,9,7,5,0,0,0], "fifth": [8,5,0,0,0,6]},
			{"name": "B", "rows": [0,0,3,6,8,9,7,5,0,0,0], "fifth": [7,5,0,0,0,7]}]}`, [2]int{170, 170}, 1, 20},
	} {
		request := must(ReadRequest(strings.NewReader(`{"step": {` + c.keys + `}}`)))
		steps := playOn(t, table, *request.Step, 1, "weighted", "weighted")
		v := steps[0].View
		if totals := [2]int{v.Seats[0].Sheet.Total, v.Seats[1].Sheet.Total}; totals != c.totals || v.Seat != c.seat || v.Turn != c.turn {
			t.Errorf("the totals are %v, and seat %d is to play, in\n%s", totals, v.Seat, steps[0].Game)
		}
	}
}

func TestAnOpenedGameCanBeTakenBackToAnyPointAndFinished(t *testing.T) {
	t.Parallel()
	table := new(Table)
	for _, file := range []string{
		`{game: yacht, players: [Me, Rival], turns: [
		  {player: Me, rolls: [12556, 234, 156], keeps: [55, 55], box: fives, points: 15},
		  {player: Rival, dice: 33344, box: フルハウス},
		  {player: Me, rolls: [12346, 23456], box: large straight},
		  {player: Rival, rolls: [66666], keeps: [66666], box: yacht}]}`,
		`{game: express, rules: {may_stop: true}, players: [Me, Rival], turns: [
		  {player: Rival, dice: 12446, sums: [[1, 6], [4, 4]]}, {player: Me, dice: 12446, sums: [5, 10], stop: true}]}`,
	} {
		asNotepadSavesIt := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(file)))
		at := step(t, table, StepRequest{Open: &File{Bytes: asNotepadSavesIt}})
		for at.View.CanUndo {
			at = step(t, table, StepRequest{Game: at.Game, Undo: true})
			checkMoves(t, table, at)
			playOn(t, table, StepRequest{Game: at.Game}, 1, "random", "random")
		}
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	t.Parallel()
	err := new(Table).Answer(t.Context(), Request{Catalogue: &struct{}{}}, func(Reply) { panic("oops") })
	if err == nil || !strings.Contains(err.Error(), "oops") {
		t.Errorf("the error is %v", err)
	}
}

func TestAdviceStopsOnceItIsCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	request := Request{Advice: &GameRequest{Game: "{game: express, players: [A, B], turns: [{player: A, dice: 12446}]}"}}
	sent := 0
	err := new(Table).Answer(ctx, request, func(Reply) {
		sent++
		cancel()
	})
	if sent != 1 || !errors.Is(err, context.Canceled) {
		t.Errorf("it sends %d replies, and returns %v", sent, err)
	}
}

// No step may panic, and the game that one returns must open as the same game.
func FuzzStep(f *testing.F) {
	for _, c := range refusedSteps {
		f.Add([]byte(`{"step": {` + c[0] + `}}`))
	}
	f.Add([]byte(`{"step": {` + thrownYacht + `, "move": 16}}`))
	f.Add([]byte(`{"step": {` + newExpress + `[{"name": "A", "rows": [2], "fifth": [1]}, {"name": "B"}]}, "roll": true}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		request, err := ReadRequest(bytes.NewReader(data))
		if err != nil || request.Step == nil || request.Step.Player != "" && request.Step.Player != "random" {
			return
		}
		table := new(Table)
		// This goes past Answer, which would hide a panic.
		got, err := table.step(t.Context(), request.Step)
		if err != nil {
			return
		}
		if again := step(t, table, StepRequest{Game: got.Game}); !bytes.Equal(must(json.Marshal(again)), must(json.Marshal(got))) {
			t.Errorf("%+v opens as %+v", got, again)
		}
	})
}
