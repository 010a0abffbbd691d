package configfile

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"fivedice/internal/games"
	"fivedice/internal/review"
)

// The games below are as MarshalWrittenGame writes them.
const (
	writtenYacht = `game: yacht
rules: clubhouse
turns:
  - {rolls: [12556, 23455, 15556], keeps: [55, 55], box: fives}
  - {rolls: [11246, 23456], keeps: [none], box: large_straight}
  - {rolls: [13366], box: choice}
  - {rolls: [12346], keeps: [234]}
`
	writtenExpress = `game: express
rules: {preset: standard, may_stop: true, track: 2}
turns:
  - {dice: 12446, fifth: 2, sums: [7, 8]}
  - {dice: 11356, fifth: 1, sums: [4, 11]}
  - {dice: 33456, fifth: 6, sums: [7, 8]}
  - {dice: 33445, fifth: free, sums: [7, 7]}
  - {dice: 12345, fifth: 1, sums: [5, 9]}
`
	writtenJoker = `game: yacht
rules: yahtzee
start:
  open: [ones, fours, full_house]
  upper: 40
  score: 150
  yacht_made: true
turns:
  - {rolls: [44444], box: fours}
  - {rolls: [44444], box: full_house}
  - {rolls: [44444], box: ones}
`
)

func readWrittenText(text string) (*games.Written, error) {
	return ReadWrittenGame("game.yaml", strings.NewReader(text))
}

// changed returns a game with one piece of its text replaced.
func changed(t *testing.T, game, old, replacement string) string {
	t.Helper()
	if !strings.Contains(game, old) {
		t.Fatalf("the game has no %q", old)
	}
	return strings.Replace(game, old, replacement, 1)
}

func checkReadsAs(t *testing.T, text, want string) {
	t.Helper()
	game, err := readWrittenText(text)
	if err != nil {
		t.Errorf("%v\n%s", err, text)
		return
	}
	if got := string(must(MarshalWrittenGame(game))); got != want {
		t.Errorf("%s\nreads as\n%s", text, got)
	}
}

func TestAWrittenGameTakesTheFormsThatPeopleType(t *testing.T) {
	t.Parallel()
	forms := map[string]map[string][]string{
		writtenYacht: {
			"12556,":    {"65521,", `"1 2 5 5 6",`, "[1, 2, 5, 5, 6],", `"1,2,5,5,6",`, "1-2-5-5-6,", "１２５５６,", "[12556],"},
			"[13366]":   {"13366", "[1, 3, 3, 6, 6]", "1 3 3 6 6", `"1,3,3,6,6"`, "[[1, 3, 3, 6, 6]]"},
			"[55, 55]":  {"[[5, 5], [5, 5]]", `["5 5", "5,5"]`, "[5-5, ５５]", `"55, 55"`, "[[55], [55]]"},
			"[none]":    {"none", "[[]]", `[""]`, "[~]", "[Nothing]", `["-"]`, "[0]"},
			"[234]":     {"234", "2 3 4", "[2-3-4]"},
			"choice}":   {"Chance}", "choice, keeps: []}", "choice, keeps: }"},
			"large_s":   {"Large S", "big s", "LARGE-S"},
			"{rolls":    {"{Rolls"},
			"clubhouse": {"{preset: Clubhouse}"},
			"{rolls: [11246, 23456], keeps: [none], box: large_straight}": {
				"rolls: 11246 23456\n    keeps: none\n    box: large straight",
				"rolls: 11246, 23456\n    keeps:\n      -\n    box: large straight",
				"box: large straight\n    keeps: [none]\n    rolls:\n      - 1, 1, 2, 4, 6\n      - 2-6",
			},
		},
		writtenExpress: {
			"12446":   {"[1, 2, 4, 4, 6]", "6 4 4 2 1"},
			"[7, 8]":  {"7 8", "7 and 8", `"7, 8"`, "7-8", "7/8"},
			"[4, 11]": {"4-11", "4 & 11"},
			"free":    {"none", "Free Throw", "0"},
			"express": {"Can't Stop Express"},
		},
		writtenJoker: {"[ones, fours, full_house]": {"aces, 4s, full house"}},
	}
	for game, changes := range forms {
		checkReadsAs(t, game, game)
		checkReadsAs(t, "\ufeff"+strings.ReplaceAll(game, "\n", "\r\n"), game)
		checkReadsAs(t, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(game)), game)
		for old, replacements := range changes {
			for _, replacement := range replacements {
				checkReadsAs(t, changed(t, game, old, replacement), game)
			}
		}
	}
}

func TestOtherWaysToWriteAMoveAreTheSameMove(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ start, turn, want string }{
		{"game: yacht, start: {open: [choice], score: 0}", "rolls: [23456], keeps: [23456], box: choice", "choice for 20"},
		{"game: yacht, start: {open: [choice], score: 0}", "rolls: [23456, 23456], keeps: [65432], box: choice", "choice for 20"},
		{"game: express, rules: {track: 1}", "dice: 12446, sums: [8, 7]", "7 and 8, fifth 2"},
		{"game: express, rules: {track: 1}", "dice: 12446, fifth: null, sums: [7, 8], stop: no", "7 and 8, fifth 2"},
		{"game: express, " + lastMark, "dice: 33445, fifth: 5, sums: [7, 7]", "7 and 7, free"},
		{"game: express, " + lastMark, "dice: 33445, sums: [7, 7]", "7 and 7, free"},
		{"game: express, rules: {may_stop: yes}, " + lastMark, "dice: 33445, sums: [7, 7], stop: yes", "7 and 7, free, stop"},
	} {
		game := must(readWrittenText("{" + c.start + ", turns: [{" + c.turn + "}]}"))
		moves := must(game.Review(t.Context(), review.Options{})).Players[0].Moves
		if len(moves) != 1 || moves[0].Played != c.want {
			t.Errorf("%s is read as %+v", c.turn, moves)
		}
	}
}

const lastMark = "start: {rows: [0,0,5,6,9,10,8,4,0,0,0], fifth: {1: 7, 2: 7, 6: 7}}"

// writtenFaults are changes to the games above, each with the start of its error.
var writtenFaults = []struct{ game, old, replacement, want string }{
	{writtenYacht, "[55, 55]", "[555, 55]", "4: turn 1: cannot keep 5,5,5 from roll 1, which is 1,2,5,5,6"},
	{writtenYacht, "[55, 55]", "[556, 55]", "4: turn 1: roll 2 is 2,3,4,5,5, which lacks the kept 5,5,6"},
	{writtenYacht, "[55, 55]", "[55]", "4: turn 1: keeps does not say which dice were kept from roll 2"},
	{writtenYacht, "[55, 55]", "[5, 5, 5, 5]", "4: turn 1: it has more keeps (4) than rolls (3)"},
	{writtenYacht, "[55, 55]", "[55, 55, 555]", "4: turn 1: roll 3 is the last that these rules allow"},
	{writtenYacht, "[55, 55]", "[57, 55]", "4: expected the dice that were kept, each from 1 to 6"},
	{writtenYacht, "[55, 55]", "[555555, 55]", "4: a keep has at most 5 dice"},
	{writtenYacht, "[55, 55]", "[12556, 55]", "4: turn 1: roll 2 is 2,3,4,5,5, which lacks the kept 1,2,5,5,6"},
	{writtenYacht, "23455, 15556], keeps: [55", "12556, 15556], keeps: [12556", "4: turn 1: keeping all five dice of roll 1 ended"},
	{writtenYacht, "[234]", "[2-4]", `7: "2-4" may be two dice or a range`},
	{writtenYacht, "15556]", "15556, 55556]", "4: turn 1: it has 4 rolls, and these rules allow 3"},
	{writtenYacht, "clubhouse", "{rolls: 2}", "4: turn 1: it has 3 rolls, and these rules allow 2"},
	{writtenYacht, "23455", "23", `4: the roll "23" and the keep before it make 4 dice, not five`},
	{writtenYacht, "23455", "23457", `4: a die shows 1 to 6, not 7`},
	{writtenYacht, "[13366]", "[1, 3, 3, 6, 6, 1, 2]", "6: expected five dice for each roll"},
	{writtenYacht, "rolls: [13366], ", "", "6: turn 3: it needs its rolls"},
	{writtenYacht, "[13366]", "[13366], keeps: [66]", "6: turn 3: keep 1 has no roll after it"},
	{writtenYacht, ", box: choice", "", "6: turn 3: it has no box, and only the last turn may be unfinished"},
	{writtenYacht, "choice", "fives", "6: turn 3: fives was filled in turn 1; the open boxes are ones, twos"},
	{writtenYacht, "choice", "two pairs", "6: turn 3: the rules clubhouse have no box two_pairs"},
	{writtenYacht, "choice", "chioce", `6: unknown box "chioce"`},
	{writtenYacht, "box: choice", "sums: [4, 9]", `6: unknown key "sums"`},
	{writtenYacht, "{rolls: [13366], box: choice}", "13366", "6: expected a turn, with keys from rolls, keeps, box"},
	{
		writtenYacht, "{rolls: [13366], box: choice}", "box: choice\n    keeps: [66]\n    rolls:\n    - 13366\n    - 12346",
		"10: turn 3: roll 2 is 1,2,3,4,6, which lacks the kept 6,6",
	},
	{writtenYacht, "  - {rolls: [13366]", "\t- {rolls: [13366]", "6: this line is indented with a tab"},
	{writtenYacht, "game: yacht\n", "", "1: the file needs game: yacht or game: express"},
	{writtenYacht, "rules: clubhouse", "strategies: [greedy]", "2: this is an experiment, not a written game"},
	{writtenYacht, writtenYacht, "# Nothing yet.", " the file is empty"},

	{writtenJoker, "box: fours", "box: ones", "9: turn 1: 4,4,4,4,4 is a joker, and under joker: forced it cannot go in ones, only in fours"},
	{writtenJoker, "box: full_house", "box: ones", "10: turn 2: 4,4,4,4,4 is a joker, and under joker: forced it cannot go in ones, only in full_house"},
	{writtenJoker, "box: fours", "box: twos", "9: turn 1: twos is not open at the start"},
	{writtenJoker, "box: ones}", "box: ones}\n  - {rolls: 12345}", "12: turn 4: the game is over, since turn 3 filled the last box"},

	{writtenExpress, "fifth: 2", "fifth: 3", "4: turn 1: the throw 1,2,4,4,6 has no 3 to set aside"},
	{writtenExpress, "fifth: 2", "fifth: 7", "4: expected a fifth die from 1 to 6, or free"},
	{writtenExpress, "fifth: 2", "fifth: free", "4: turn 1: no throw is free until 3 faces are in use"},
	{writtenExpress, "[7, 8]", "[6, 9]", "4: turn 1: with the 2 set aside, the throw 1,2,4,4,6 cannot make 6 and 9, only 5 and 10, or 7 and 8"},
	{writtenExpress, "fifth: 2, sums: [7, 8]", "sums: [2, 12]", "4: turn 1: no two pairs of the throw 1,2,4,4,6 make 2 and 12"},
	{writtenExpress, "[7, 8]", "78", "4: turn 1: a move makes two sums"},
	{writtenExpress, "[7, 8]", "7, 8", `4: a comma ends a value here, which leaves "8" on its own`},
	{writtenExpress, ", sums: [7, 8]", "", "4: turn 1: it has no sums, and only the last turn may be unfinished"},
	{writtenExpress, "dice: 12446, ", "", "4: turn 1: it needs its dice"},
	{writtenExpress, "fifth: 1, sums: [5, 9]", "fifth: 3, sums: [5, 7]", "8: turn 5: 3 cannot be the fifth die: the faces in use are 1, 2, 6, so it must be 1 or 2"},
	{writtenExpress, "fifth: 1, sums: [5, 9]", "sums: [5, 7]", "8: turn 5: 5 and 7 leave a 3, which cannot be the fifth die"},
	{writtenExpress, "fifth: 1, sums: [5, 9]", "fifth: free, sums: [5, 9]", "8: turn 5: the throw 1,2,3,4,5 is not free"},
	{writtenExpress, "fifth: 1, sums: [5, 9]", "stop: true", "8: turn 5: a player stops after a move"},
	{writtenExpress, "[5, 9]}", "[5, 9]}\n  - {dice: 12345}", "9: turn 6: the game is over, since turn 5 filled the track of fifth die 1"},
	{writtenExpress, "[7, 8]", "[7, 8], stop: true", "5: turn 2: the game is over, since the player stopped in turn 1"},
	{
		writtenExpress, "may_stop: true, track: 2}\nturns:\n  - {", "track: 2}\nturns:\n  - {stop: true, ",
		"4: turn 1: nobody may stop by choice",
	},
	{
		writtenExpress, "standard, may_stop: true, track: 2}\nturns:", "boxed}\nturns:\n  - {dice: 22222, sums: [4, 4]}",
		"5: turn 2: 2 cannot be the fifth die: under the rules boxed it must be a new face, 1 or 4 or 6",
	},
}

func TestAFaultInAWrittenGameGetsItsLineAndCause(t *testing.T) {
	t.Parallel()
	for _, c := range slices.Concat(writtenFaults, tableFaults) {
		_, err := readWrittenText(changed(t, c.game, c.old, c.replacement))
		_, isLocated := errors.AsType[*Error](err)
		if !isLocated || !strings.HasPrefix(err.Error(), "game.yaml:"+c.want) {
			t.Errorf("%q gives %v\nwant %s", c.replacement, err, c.want)
		}
	}
}

// Whatever is read must be written as a file of the same game, and whatever is not must get an error of this package.
func FuzzWrittenGame(f *testing.F) {
	for _, game := range []string{writtenYacht, writtenExpress, writtenJoker, yachtTable, expressTable, tableUnderWay} {
		f.Add([]byte(game))
	}
	for _, c := range slices.Concat(writtenFaults, tableFaults) {
		f.Add([]byte(strings.Replace(c.game, c.old, c.replacement, 1)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		game, err := ReadWrittenGame("game.yaml", bytes.NewReader(data))
		if err != nil {
			if _, isLocated := errors.AsType[*Error](err); !isLocated {
				t.Errorf("%v names no file", err)
			}
			return
		}
		file := string(must(MarshalWrittenGame(game)))
		checkReadsAs(t, file, file)
	})
}
