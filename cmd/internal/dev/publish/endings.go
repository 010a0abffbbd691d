package main

import (
	"context"
	"encoding/json"
	"fmt"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/dev/endings"
	"fivedice/strategies"
)

// studyEndings returns the figures and pictures of when champion ends a game. No command
// counts that, so this plays the games itself, against the opponent of express-endings.
func studyEndings(ctx context.Context) (map[string][]byte, error) {
	const seed, games = 1, 300_000
	strong := strategies.Spec{Name: "strong", Player: "expert", Mistakes: 0.05}
	study, err := endings.Run(ctx, strong, seed, games)
	if err != nil {
		return nil, err
	}
	figures, err := json.Marshal(study.Figures())
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{"choices.json": append(figures, '\n')}

	source := fmt.Sprintf("Can't Stop Express, rules standard: %s games against expert with mistakes: 0.05, seed %d",
		answer.Count(games), seed)
	charts := study.Charts(source)
	drawn, _, err := chart.Files(ctx, charts)
	if err != nil {
		return nil, err
	}
	for _, c := range charts {
		files[c.File+".svg"] = drawn[c.File+".svg"]
	}
	return files, nil
}
