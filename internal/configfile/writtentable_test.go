package configfile

import "testing"

// The games below are as MarshalWrittenGame writes them.
const (
	yachtTable = `game: yacht
rules: clubhouse
players: [Me, Rival]
turns:
  - {player: Me, rolls: [12556, 23455, 15556], keeps: [55, 55], box: fives, points: 15}
  - {player: Rival, dice: 33344, box: full_house}
  - {player: Me, rolls: [66666, 12666], box: sixes}
`
	expressTable = `game: express
rules: {preset: standard, track: 2}
players: [Me, Rival]
turns:
  - {player: Rival, dice: 12446, sums: [7, 8]}
  - {player: Me, sums: [3, 8]}
  - {player: Me, dice: 12256, sums: [3, 7]}
  - {player: Rival, sums: [4, 11]}
  - {player: Rival, dice: 11111}
`
	tableUnderWay = `game: yacht
rules: classic
players: [{name: Me, start: {open: [choice], upper: 50, score: 120, yacht_made: false}}, {name: Rival, start: {score: 150, over: true}}]
turns:
  - {player: Me, rolls: [12345]}
`
)

func TestATableTakesTheShorterForms(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ game, old, replacement string }{
		{yachtTable, "23455, 15556", "234, 156"},
		{yachtTable, "23455, 15556", `[2, 3, 4], "1 5 6"`},
		{yachtTable, "12666", "12"},
		{yachtTable, "player: Rival", "player: rival"},
		{yachtTable, "[Me, Rival]", "Me, Rival"},
		{yachtTable, "[Me, Rival]", "[{name: Me}, {name: Rival, start: {}}]"},
		{expressTable, "[7, 8]", "[[1, 6], [4, 4]]"},
		{tableUnderWay, "[choice]", "chance"},
	} {
		checkReadsAs(t, changed(t, c.game, c.old, c.replacement), c.game)
	}
}

func TestAnyNameSurvivesItsFile(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"1", "null", "~", "a: b", "a, b", "#x", "*a", "<<", "{x}", "1,000", "ゆき", `'"`, "no", "!x", "0x10"} {
		game := must(readWrittenText(yachtTable))
		game.Seats[0].Name = name
		file := string(must(MarshalWrittenGame(game)))
		if again, err := readWrittenText(file); err != nil || again.Seats[0].Name != name {
			t.Errorf("%q gives %v from\n%s", name, err, file)
		}
	}
}

func TestWhoBeginsAGameUnderWay(t *testing.T) {
	t.Parallel()
	const game = `{game: yacht, rules: classic, start: {open: [choice, yacht], score: 100},
		players: [{name: A, start: {open: [choice], score: 100}}, B, C], turns: [TURNS]}`
	for turns, want := range map[string]int{
		"":                                      1,
		"{player: B, dice: 12345, box: yacht}":  2,
		"{player: C, dice: 12345, box: yacht}":  0,
		"{player: A, dice: 12345, box: choice}": 1,
	} {
		if state := must(must(readWrittenText(changed(t, game, "TURNS", turns))).Follow()); state.Seat != want {
			t.Errorf("after %q it is the turn of seat %d", turns, state.Seat)
		}
	}
}

var tableFaults = []struct{ game, old, replacement, want string }{
	{yachtTable, "[Me, Rival]", "[Rival, Me]", "5: turn 1: it is the turn of Rival"},
	{yachtTable, "[Me, Rival]", "[Me, ME]", `3: two players are named "ME"`},
	{yachtTable, "[Me, Rival]", "[a, b, c, d, e]", "3: a game has 1 to 4 players, not 5"},
	{yachtTable, "[Me, Rival]", `[Me, "a\eb"]`, "3: a name cannot hold"},
	{yachtTable, "players: [Me, Rival]\n", "", "4: list the players"},
	{yachtTable, "player: Rival, ", "", "6: this turn needs its player"},
	{yachtTable, "player: Rival", "player: Rivl", `6: "Rivl" is not among the players`},
	{yachtTable, "points: 15", "points: 20", "5: turn 1: under the rules clubhouse, 1,5,5,5,6 in fives scores 15, not 20"},
	{yachtTable, "dice: 33344", "dice: 33344, rolls: [33344]", "6: turn 2: dice stands in place of rolls"},
	{yachtTable, "66666, 12666", "12666, 66", `7: the roll "66" has only the dice that were rolled again`},
	{yachtTable, "66666, 12666", "666", `7: the roll "666" has too few dice`},
	{expressTable, "[7, 8]", "[[2, 5], [4, 4]]", "5: turn 1: the throw 1,2,4,4,6 lacks some of the paired dice"},
	{expressTable, "Me, sums", "Me, dice: 12445, sums", "6: turn 2: all use the same throw, and Me has yet to move"},
	{expressTable, "Me, sums", "Rival, sums", "6: turn 2: all use the same throw, and Me has yet to move"},
	{expressTable, "dice: 12256, ", "", "7: turn 3: it needs its dice"},
	{expressTable, "Rival, dice: 11111", "Me, dice: 11111", "9: turn 5: Me has finished"},
	{tableUnderWay, "player: Me", "player: Rival", "5: turn 1: Rival has finished"},
	{tableUnderWay, "score: 120, ", "", "3: the answer depends on the score so far"},
}
