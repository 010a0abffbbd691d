package commands

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkCommands measures the time and peak memory of whole commands, from a cold start on two cores.
func BenchmarkCommands(b *testing.B) {
	// "run -" reads this config from standard input.
	const millionOptimalGames = "game: yacht\nstrategies: [optimal]"
	configFiles := map[string]string{
		"expression.yaml":  "game: yacht\ngames: 100\nstrategies: [{play: optimal, habits: [prefer: points >= 20]}]",
		"interpreted.yaml": "game: yacht\ngames: 100\nstrategies: [{play: optimal, habits: [prefer: box < 'fives']}]",
		"endgame.yaml": "game: express\nstart: {rows: [0,0,4,4,4,4,6,6,4,0,0], fifth: {1: 6, 2: 5, 6: 5}}\n" +
			"turns: [{dice: 12446, sums: [7,8]}, {dice: 12446, sums: [6,10]}, {dice: 23456, sums: [5,9]}]",
		"sweep.yaml": "game: yacht\ngames: 300k\n" +
			"strategies: [{name: s$t, play: optimal, vary: {t: 20-31}, habits: [stop_at: $t]}]",
	}
	program := buildProgram(b)
	for _, args := range []string{
		"run",
		"run - --rules clubhouse",
		"run - --rules classic",
		"run - --rules yahtzee",
		"run - --rules yatzy",
		"run yacht-tournament",
		"run express-tournament",
		"run expression.yaml",
		"run interpreted.yaml",
		"run sweep.yaml",
		"review endgame.yaml",
		"advise yacht --rules yatzy --dice 12356",
		"solve yacht --target 150",
		"solve yacht --target 200",
		"solve yacht --target 250",
		"odds sum --dice 1000",
		"advise express --rows 3,3,3,3,3,3,3,3,3,3,4 --fifth 3:6,4:6,5:5",
		"advise express --set track=5 --rows 0,0,0,2,2,0,0,2,2,2,0 --fifth 3:1,4:2,5:2",
		"advise express --rows 1,1,0,1,3,4,8,6,5,2,1 --fifth 1:6,2:5,5:5 --dice 11256",
	} {
		command := exec.CommandContext(b.Context(), program, strings.Fields(args)...)
		command.Dir = b.TempDir()
		for name, content := range configFiles {
			check(b, os.WriteFile(filepath.Join(command.Dir, name), []byte(content), 0o600))
		}
		command.Stdin = strings.NewReader(millionOptimalGames)
		_, took := measure(b, command)
		b.Logf("%s: %v", args, took)
	}
}
