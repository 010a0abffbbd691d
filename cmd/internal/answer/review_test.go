package answer

import (
	"testing"

	"fivedice/internal/review"
)

// halfEstimatedReview has two estimated moves in one turn, and then two exact ones.
func halfEstimatedReview() *review.Review {
	const longest = "10 and 12, fifth 1, stop"
	reviewed := &review.Review{
		Game: "express", Rules: "standard", Finished: true,
		Score: -1200, Expected: 300, Luck: -1479.99, Loss: 20.01, Value: -1200,
		Moves: []review.Move{
			{Turn: 1, Luck: 10, Played: "a", Best: "a", Value: 310},
			{Turn: 1, Luck: -1000, Played: longest, Best: longest + "!", Loss: 20, Value: -710, Position: "--dice 1"},
			{Turn: 2, Luck: 5, Played: "c", Best: "d", Loss: 0.01, Value: -705.01, Exact: true},
			{Turn: 3, Luck: -494.99, Played: "e", Best: "e", Value: -1200, Exact: true},
		},
	}
	for i, move := range reviewed.Moves {
		reviewed.Moves[i].Verdict = review.Verdict{Loss: move.Loss, Exact: move.Exact}
	}
	return reviewed
}

func TestAReviewMarksEachFigureThatRestsOnAnEstimate(t *testing.T) {
	t.Parallel()
	text := TerminalText(ForReview(halfEstimatedReview(), nil), false)
	checkText(t, text,
		`~\+10\.0 +~310\.0$`, `~-1000\.0 +~20\.0 +~-710\.0$`, `~\+5\.0 +<0\.1 +-705\.0$`, ` -495\.0 +-1200\.0$`,
		`^Luck of the dice +~-1480\.0$`, `^Skill.* ~-20\.0$`, `^Final score +-1200\.0$`,
		`^2 of 4 moves lost points. The costliest was in turn 1`, `--dice 1$`, `!^.{81}`)
}

func TestAReviewsChartAddsUpLuckAndSkillByTurn(t *testing.T) {
	t.Parallel()
	c := ReviewChart(halfEstimatedReview())
	checkText(t, string(c.CSV()),
		`^luck,0,0,`, `^luck,1,-990,`, `^luck,2,-985,`, `^skill,1,-20,`, `^skill,3,-20\.01,`, `^together,3,-1500,`, `!,4,`)
	if c.Marks[0].X != 2 {
		t.Errorf("the marks are %v", c.Marks)
	}
}
