package report

import (
	"fmt"
	"strconv"
	"strings"

	"fivedice/strategies"
)

// PrintAdvice shows a position's value and moves.
func PrintAdvice(t *Terminal, a *strategies.Advice) {
	t.Title(Heading(a.Game, a.Rules, a.HouseRules))
	meaning, decimals := "Expected points still to come", 4
	if a.Game == "express" {
		meaning, decimals = "Expected final score", 2
	}
	switch {
	case !a.Exact:
		decimals = 1
		t.Say("%s: about %s. This is the expert's estimate: the end is too far off to solve exactly.", meaning, fixed(a.Value, decimals))
	case a.ErrorBound > 0:
		t.Say("%s: %s (exact to within %.2g).", meaning, fixed(a.Value, decimals), a.ErrorBound)
	default:
		t.Say("%s: %s (exact).", meaning, fixed(a.Value, decimals))
	}
	moves := &Table{Header: []string{"Move", "Value", "Loss"}, Texts: 1}
	for _, m := range a.Moves {
		moves.Add(m.Text, fixed(m.Value, decimals), fixed(m.Loss, decimals))
	}
	t.Table(moves, 0)
}

// PrintReplay shows a game of a run, decision by decision.
func (r *Results) PrintReplay(t *Terminal, replay *strategies.Replay) {
	t.Title(fmt.Sprintf("%s: game %d of seed %d, played by %s", Heading(r.Game, r.Rules, r.HouseRules), replay.Game, r.Seed, replay.Strategy))
	t.Line("")
	if r.Game == "express" {
		t.Note("Each line ends with the sheet after the move: rows 2 to 12, X for full.")
		t.Line(t.paint(dim, fmt.Sprintf("%-8s  %-26s %s %-13s %5s", " # Dice", "Move", " 2 3 4 5 6 7 8 9 . . 12", "Fifth dice", "Score")))
	} else {
		t.Line(t.paint(dim, fmt.Sprintf("%-8s  %-26s %5s %5s  %s", " # Dice", "Move", "Upper", "Score", "Boxes left")))
	}
	worst, estimated := &replay.Steps[0], false
	for i := range replay.Steps {
		step := &replay.Steps[i]
		turn := strconv.Itoa(step.Turn)
		if i > 0 && replay.Steps[i-1].Turn == step.Turn {
			turn = ""
		}
		t.Line(fmt.Sprintf("%2s %s  %-26s %s", turn, strings.Trim(strings.ReplaceAll(fmt.Sprint(step.Dice), " ", ""), "[]"), step.Played, sheetAfter(step)))
		if cost := fixed(step.Loss, 2); cost != "0.00" {
			if !step.Exact {
				cost = "about " + fixed(step.Loss, 1)
			}
			t.Line(t.paint(blue, fmt.Sprintf("%10sbest: %s (this cost %s)", "", step.Best, cost)))
		}
		if estimated = estimated || !step.Exact; step.Loss > worst.Loss {
			worst = step
		}
	}
	t.Line("")
	t.Say("Final score %d. Its mistakes cost %s expected points in all.", replay.Score, fixed(replay.Loss, 1))
	if estimated {
		t.Note(`Costs marked "about" are the expert's estimates; the others are exact.`)
	}
	if worst.Loss > 0 {
		t.Say("To look at the costliest:")
		t.Command(r.advise(worst.Position))
	}
}

func sheetAfter(step *strategies.Step) string {
	if step.Upper != nil {
		if strings.HasPrefix(step.Played, "keep") {
			return ""
		}
		return fmt.Sprintf("%5d %5d  %10d", *step.Upper, step.Score, len(step.Open))
	}
	var rows strings.Builder
	for _, marks := range step.Rows {
		rows.WriteString(" " + ".123456789X"[marks:marks+1])
	}
	var fifth []string
	for i, marks := range step.Fifth {
		if marks > 0 {
			fifth = append(fifth, fmt.Sprintf("%d:%d", i+1, marks))
		}
	}
	return fmt.Sprintf("%s  %-13s %5d", rows.String(), strings.Join(fifth, " "), step.Score)
}
