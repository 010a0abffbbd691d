package job

import (
	"context"
	"os/exec"
	"path/filepath"
	"slices"

	"fivedice/cmd/internal/store"
	"fivedice/internal/blocks"
	"fivedice/sim"
	"fivedice/strategies"
)

// A config's identity cannot cover what a bot does. So an edit is noticed in two ways: by the files that
// the bot's command names, and, for code that those load in turn, by playing known games again.

// botFiles returns the value of store.Run.BotFiles for a lineup.
func botFiles(lineup strategies.Lineup) []string {
	var digests []string
	for _, spec := range slices.Concat(lineup.Strategies, lineup.Opponents) {
		if spec.Program != nil {
			digests = append(digests, commandDigests(spec.Program)...)
		}
	}
	return digests
}

func commandDigests(program *strategies.Program) []string {
	var digests []string
	for _, word := range program.Command {
		if !filepath.IsAbs(word) {
			word = filepath.Join(program.Dir, word)
		}
		digests = append(digests, store.FileDigest(word))
	}
	// A program on the PATH that is given a script is an interpreter, which may differ from machine to machine.
	hasScript := slices.ContainsFunc(digests[1:], func(digest string) bool { return digest != "" })
	if path, err := exec.LookPath(program.Command[0]); err == nil && !hasScript && digests[0] == "" {
		digests[0] = store.FileDigest(path)
	}
	return digests
}

// botsDiffer reports whether a file that two runs of one experiment both found has other content in each.
func botsDiffer(files, otherFiles []string) bool {
	for i := range min(len(files), len(otherFiles)) {
		if files[i] != "" && otherFiles[i] != "" && files[i] != otherFiles[i] {
			return true
		}
	}
	return false
}

// checkBotsPlayAlike plays the best and the worst game of each strategy again, and refuses if the scores
// are not those in the saved tally.
func checkBotsPlayAlike(ctx context.Context, dir string, experiment *sim.Experiment, tally *sim.Tally) error {
	experiment = experiment.SeatedAs(tally)
	saved := tally.Summary()
	playGame := func(game int64) (*sim.Summary, error) {
		again := experiment.NewTally(saved.Seed, game)
		err := experiment.Play(ctx, again, 1, blocks.Options{Workers: 1})
		return again.Summary(), err
	}
	for i := range min(len(saved.Strategies), maxCheckedStrategies) {
		strategy := &saved.Strategies[i]
		best, err := playGame(strategy.BestGame.Game)
		if err != nil {
			return err
		}
		worst, err := playGame(strategy.WorstGame.Game)
		if err != nil {
			return err
		}
		if best.Strategies[i].Max != strategy.Max || worst.Strategies[i].Min != strategy.Min {
			return changedBot(dir)
		}
	}
	return nil
}

// maxCheckedStrategies keeps the check of a large sweep short, since everyone plays each of its games.
const maxCheckedStrategies = 16

func changedBot(dir string) error {
	return store.Refuse("a bot has been changed since the games in %s, so it would play other games", dir)
}
