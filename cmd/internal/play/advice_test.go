package play

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func reviewOf(t *testing.T, table *Table, game string) *Review {
	t.Helper()
	all := replies(t, table, Request{Review: &GameRequest{Game: game}})
	return all[len(all)-1].Review
}

func TestTheTutorObjectsToWhatTheReviewFaults(t *testing.T) {
	t.Parallel()
	table := new(Table)
	// Playing this out in full, as advise does, gives a loss of 2.4 ± 1.2 percentage points.
	at := step(t, table, StepRequest{Game: `{game: express, players: [
		{name: A, start: {rows: [0,0,0,0,0,3,3,0,0,0,0], fifth: {2: 2, 6: 1}}},
		{name: B, start: {rows: [0,0,2,0,1,1,1,0,1,0,0], fifth: {5: 2, 6: 1}}}], turns: [{player: A, dice: 14566}]}`})
	move := at.View.Moves[slices.IndexFunc(at.View.Moves, func(m moveView) bool { return m.Sums == [2]int{7, 9} })]
	tutor := func(tolerance float64) []Reply {
		return replies(t, table, Request{Tutor: &TutorRequest{GameRequest{at.Game}, move.ID, tolerance}})
	}
	players := reviewOf(t, table, step(t, table, StepRequest{Game: at.Game, Move: &move.ID}).Game).Players
	mistake := players[0].Costliest[0]
	if loss := players[0].GivenAway.Loss; loss < 0.012 || loss > 0.036 || mistake.Cost != *players[0].GivenAway {
		t.Errorf("the move costs %+v, and all moves %+v", mistake.Cost, players[0].GivenAway)
	}
	if strict := tutor(0.005); len(strict) != 1 || *strict[0].Objection != mistake.Cost || len(tutor(0.05)) > 0 {
		t.Errorf("the strict tutor says %+v, and the review %+v", strict, mistake.Cost)
	}
	if mistake.Turn != 4 || at.View.Turn != 4 {
		t.Errorf("the fourth turn is %d at the table, and %d in the review", at.View.Turn, mistake.Turn)
	}
}

func TestAThrowIsEveryonesLuckBeforeAllHaveMoved(t *testing.T) {
	t.Parallel()
	for _, turn := range []string{"player: B, dice: 12355", "player: B, dice: 12355, sums: [4, 10]"} {
		players := reviewOf(t, new(Table), "{game: express, players: [A, B, C], turns: [{"+turn+"}]}").Players
		if luck := players[0].Luck; luck == 0 || players[1].Luck != luck || players[2].Luck != luck {
			t.Errorf("after %s, the luck is %v, %v and %v", turn, luck, players[1].Luck, players[2].Luck)
		}
	}
}

func TestAKeepFollowsTheOneThatTheReviewAssumes(t *testing.T) {
	t.Parallel()
	table := new(Table)
	const game = "{game: yacht, turns: [{rolls: [12346, 12344]}]}"
	best := replies(t, table, Request{Advice: &GameRequest{Game: game}})[0].Advice.Moves[0]
	if after := step(t, table, StepRequest{Game: game, Move: &best.ID}).Game; !strings.Contains(after, "keeps: [1234, 1234]") {
		t.Errorf("the game goes on as\n%s", after)
	}
}

func TestTheScriptsTypesHaveEveryFieldOfTheProtocol(t *testing.T) {
	t.Parallel()
	script := must(embedded.ReadFile("web/protocol.js"))
	var check func(kind reflect.Type)
	check = func(kind reflect.Type) {
		switch kind.Kind() {
		case reflect.Pointer, reflect.Slice:
			check(kind.Elem())
		case reflect.Struct:
			for field := range kind.Fields() {
				key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				isDeclared := regexp.MustCompile(fmt.Sprintf(`\} \[?%s\b|\b%[1]s\??: `, key)).Match(script)
				if !field.Anonymous && !isDeclared {
					t.Errorf("protocol.js lacks %s of %s", key, kind)
				}
				if key != "trial" { // trial.js has its types.
					check(field.Type)
				}
			}
		default:
		}
	}
	check(reflect.TypeFor[Request]())
	check(reflect.TypeFor[Reply]())
}
