package docs

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"fivedice/cmd/internal/dev/endings"
	"fivedice/sim"
)

const endingsExperiment = "express-endings"

func readEndings(t *testing.T) endings.Figures {
	t.Helper()
	return readPublished[endings.Figures](t, endingsExperiment, "choices.json")
}

func choicesOfEnding(t *testing.T) string {
	t.Helper()
	figures := readEndings(t)
	header := []string{"The opponent", "Ending leaves `champion`"}
	for _, score := range figures.Scores {
		header = append(header, "Score "+score)
	}
	table := newMarkdownTable(header...)
	for _, row := range figures.Rows {
		cells := []string{row.Opponent, row.Lead}
		for _, count := range row.ByScore {
			cell := "too few"
			if !math.IsNaN(count.ChampionShare()) {
				cell = fmt.Sprintf("%s (%s)", percent(count.ChampionShare(), 0), percent(count.ExpertShare(), 0))
			}
			cells = append(cells, cell)
		}
		table.addRow(cells...)
	}
	return table.String()
}

// winsOverBaseline returns by how much a strategy's share of the wins passes the baseline's.
// The interval is nil if too few games differ.
func (s strategy) winsOverBaseline() endings.Gain {
	// A pair's difference is the baseline's share less the strategy's.
	return endings.Gain{
		Share: -s.number("pair/win_share_diff"),
		CI95:  figure[*sim.Interval](s, "pair/win_share_diff_ci95"),
	}
}

func inPercentagePoints(gain endings.Gain) string {
	if gain.CI95 == nil {
		return fmt.Sprintf("%+.2f, from few games", 100*gain.Share)
	}
	return signedEstimate(100*gain.Share, sim.Interval{100 * gain.CI95[0], 100 * gain.CI95[1]})
}

func rulesForEnding(t *testing.T) string {
	t.Helper()
	r := readRun(t, endingsExperiment)
	edge := r.strategy("champion").winsOverBaseline()
	table := newMarkdownTable("Player", "Wins over `expert`'s", "Share of `champion`'s edge")
	addRow := func(name string, gain endings.Gain) {
		share := "none"
		if gain.Share > 0 {
			share = percent(gain.Share/edge.Share, 0)
		}
		table.addRow(name, inPercentagePoints(gain), share)
	}
	addRow("`champion`", edge)
	addRow("`expert`, but ending or going on as `champion` would", readEndings(t).EndingAsChampion)

	rules := slices.Clone(r.strategies[2:])
	slices.SortStableFunc(rules, func(a, b strategy) int {
		return cmp.Compare(b.winsOverBaseline().Share, a.winsOverBaseline().Share)
	})
	if rules[0].name != "end only to win" {
		t.Errorf("the docs name the wrong rule as the best: it is %q", rules[0].name)
	}
	for _, rule := range []strategy{rules[0], r.strategy("stop at 600")} {
		addRow(`"`+rule.name+`"`, rule.winsOverBaseline())
	}
	return table.String()
}

// tournament ranks the players of a game's built-in tournament.
func tournament(game string) func(*testing.T) string {
	return func(t *testing.T) string {
		t.Helper()
		players := readRun(t, game+"-tournament").strategies
		slices.SortStableFunc(players, func(a, b strategy) int {
			return cmp.Compare(b.number("win_share"), a.number("win_share"))
		})
		table := newMarkdownTable(catalogueOf(t, game).Title, "Wins", "Mean")
		for _, player := range players {
			name := code(player.name)
			if base, score, hasScore := strings.Cut(player.name, " "); hasScore {
				name = code(base) + " for " + score
			}
			table.addRow(name, player.winShare(), player.mean())
		}
		return table.String()
	}
}
