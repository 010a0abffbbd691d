package docs

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/internal/solve"
	"fivedice/sim"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// solveClubhouse is `fivedice solve yacht --humps`. Two blocks use it, so it runs only once.
var solveClubhouse = sync.OnceValue(func() *solve.Solved {
	rules := must(yacht.Preset("clubhouse"))
	request := solve.Request{Distribution: true, Humps: true}
	return must(solve.Yacht(context.Background(), rules, request))
})

func yachtMean(t *testing.T) string {
	t.Helper()
	const text = "It is %.9f, with a standard deviation of %.3f. A million games average %s, and\n" +
		"fit the exact distribution (chi-square %.1f on %d degrees of freedom).\n"
	solved := solveClubhouse()
	optimal := readRun(t, "yacht-million").strategy("optimal")
	fit := figure[sim.Fit](optimal, "fit")
	return fmt.Sprintf(text, solved.Mean, *solved.SD, optimal.mean(), fit.ChiSquare, fit.Freedom)
}

func yachtHumps(*testing.T) string {
	solved := solveClubhouse()
	table := newMarkdownTable("Peak", "Bonus", "Yacht", "Zeroed",
		"Such games' share of the peak", "Of all games", "Their mean")
	for _, peak := range solved.Peaks {
		hump := solved.Humps[peak.Hump]
		table.addRow(strconv.Itoa(peak.Score), yesOrNo(hump.Bonus), yesOrNo(hump.Yacht), strconv.Itoa(hump.Zeroed),
			percent(peak.Share, 1), percent(hump.Weight, 1), fixed(hump.Mean, 1))
	}
	return table.String()
}

// workedValues gives what `fivedice advise yacht` says of the article's positions.
func workedValues(t *testing.T) string {
	t.Helper()
	table := newMarkdownTable("Position", "Points to come")
	for _, example := range []struct{ open, upper, finalDice string }{
		{open: "choice,large_straight", finalDice: "12345"},
		{open: "full_house,yacht", finalDice: "11122"},
		{open: "fives,sixes", upper: "29"},
		{open: "fives,sixes", upper: "50"},
	} {
		flags := []string{"--open", example.open}
		position := map[string]string{"open": example.open}
		var question strategies.Question
		if example.upper != "" {
			flags = append(flags, "--upper", example.upper)
			position["upper"] = example.upper
		}
		if example.finalDice != "" {
			flags = append(flags, "--dice", example.finalDice, "--rerolls", "0")
			question.Hand = new(must(configfile.Dice("dice", example.finalDice)))
			question.Rerolls = new(0)
		}
		game := must(configfile.NewTable("yacht", configfile.Flags{}, position)).Game
		advice := must(game.Advise(t.Context(), question))
		table.addRow(code(strings.Join(flags, " ")), fixed(advice.Value, 3))
	}
	return table.String()
}
