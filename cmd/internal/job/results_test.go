package job

import (
	"strings"
	"testing"

	"fivedice/sim/express"

	"fivedice/internal/configfile"
	"fivedice/internal/training"
)

// On so short a track the empty sheet can be solved, which takes no model at all.
func TestOnlyAModelForPointsGivesAdviceOnAShortTrack(t *testing.T) {
	t.Parallel()
	const config = "{game: express, rules: {track: 2}, strategies: [greedy]}"
	game := must(configfile.Read("test", strings.NewReader(config), configfile.Flags{})).Game
	defer game.Close()
	forPoints := must(training.Express(t.Context(), *game.RuleSet().(*express.Rules), training.Plan{Rounds: 1}))
	forTarget := must(training.Express(t.Context(), *game.RuleSet().(*express.Rules), training.Plan{Rounds: 1, Target: new(0)}))
	if !givesAdvice(game, forPoints) {
		t.Error("a model for points is refused")
	}
	if givesAdvice(game, forTarget) {
		t.Error("a model for a target is taken")
	}
}
