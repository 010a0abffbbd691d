package main

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"

	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/strategies"
)

// regretExample captures the move played, the best move, the loss, and the arguments of the command under them.
var regretExample = regexp.MustCompile(`played "(.*?)" instead of "(.*?)", losing (?:an estimated )?([\d.]+)\. ` +
	`fivedice (advise \w+(?: --[a-z-]+(?: [\w,:]+)??)+?)(?: Game| Add|$)`)

func TestAnExampleOfRegretAgreesWithItsAdviseCommand(t *testing.T) {
	t.Parallel()
	for _, keys := range []string{
		"game: express",
		"game: express, start: {rows: [0, 0, 3, 6, 8, 9, 7, 5, 0, 0, 0], fifth: {1: 7, 2: 5, 6: 7}}",
		"game: yacht, start: {open: [sixes, choice, yacht], upper: 45}",
	} {
		dir, config := newWorkDir(t, "{"+keys+", games: 200, regret: true, strategies: [greedy]}")
		printed := fivedice(t, "run", config, "--details", "--shard", "1/2", "--out", dir.path("out"))
		unwrapped := strings.Join(strings.Fields(strings.ReplaceAll(printed, "\\\n", "")), " ")
		checked := 0
		for _, example := range strings.SplitAfter(unwrapped, " Game") {
			found := regretExample.FindStringSubmatch(example)
			if found == nil {
				continue
			}
			played, best, loss, command := found[1], found[2], found[3], found[4]
			moves := parse[strategies.Advice](t, fivedice(t, append(strings.Fields(command), "--json")...)).Moves
			rank := slices.IndexFunc(moves, func(move strategies.AdvisedMove) bool { return move.Text == played })
			if moves[0].Text != best || fmt.Sprintf("%.1f", moves[rank].Loss) != loss {
				t.Errorf("%s has %s best, and %s losing %v; the report has %s and %s", command, moves[0].Text, played, moves[rank].Loss, best, loss)
			}
			checked++
		}
		if checked == 0 {
			t.Errorf("no example is in\n%s", printed)
		}
	}
}

func TestOnlySlowPreparationGetsABarAndTheEarlierBarComesBack(t *testing.T) {
	t.Parallel()
	var screen bytes.Buffer
	n := &notices{out: &screen, live: true}
	preparation := &preparationBar{notices: n}
	n.Start("generations", 0, 50)
	n.Set(7)
	before := n.state()

	preparation.hear("quick task", 0, 10)
	preparation.began = time.Now().Add(time.Hour)
	preparation.hear("quick task", 5, 10)
	preparation.hear("quick task", 10, 10)

	preparation.hear("slow task", 0, 10)
	preparation.began = time.Now().Add(-noticeableWait)
	preparation.hear("slow task", 5, 10)
	preparation.hear("slow task", 10, 10)

	if shown := screen.String(); strings.Contains(shown, "quick task") || !strings.Contains(shown, "slow task") || n.state() != before {
		t.Errorf("the bar is %+v, after %q", n.state(), shown)
	}
}

func TestGamesThatShareAPositionKeyShareItsFlag(t *testing.T) {
	t.Parallel()
	catalogues := []*registry.Catalogue{
		{GameInfo: registry.GameInfo{Name: "first", PositionKeys: []setting.Info{{Key: "open"}}}},
		{GameInfo: registry.GameInfo{Name: "second", PositionKeys: []setting.Info{{Key: "open"}}}},
		{GameInfo: registry.GameInfo{Name: "without"}},
	}
	command := &cobra.Command{}
	addPositionFlags(command, catalogues)
	if err := command.ParseFlags([]string{"--open=ones"}); err != nil {
		t.Fatal(err)
	}
	for _, game := range catalogues {
		position, err := givenPosition(command, game, catalogues)
		isTaken := err == nil && position["open"] == "ones"
		if isTaken != (game.Name != "without") {
			t.Errorf("%s gets %v, and the error %v", game.Name, position, err)
		}
	}
}

func TestAdviseSaysWhereThePointsOfFilledBoxesGo(t *testing.T) {
	t.Parallel()
	checkOutcome(t, badInput, "--upper and --score", "advise", "yacht", "--filled", "ones=3")
}
