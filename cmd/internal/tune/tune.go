// Package tune searches for the best values of a strategy's variables, and for the best lists of habits.
//
// A setting of all the variables is a candidate. The candidates race on shared dice (race.go). If
// there are too many to list, an optimiser first proposes a few (optimise.go). Exact figures settle the
// race where there are any (exact.go). A race flatters its winner, so the winner is then measured again on
// fresh dice (validate.go). All games are played in trials (trial.go), whose results make up the
// checkpoint (journal.go).
//
// discover.go explains the search for lists of habits, which uses the same races and trials. What any
// search does with its folder is in searcher.go, so a new one only has to implement method.
package tune

import (
	"context"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

// FolderName returns the default name of a tuning's results folder.
func FolderName(config *configfile.Config) string {
	return job.FolderName(config, "tune"+goal(config.Goal).key())
}

// tuner is one tuning in progress.
type tuner struct {
	*searcher
	variables []configfile.Variable
	// needsOptimiser is true if the candidates are too many to race them all.
	needsOptimiser bool
}

// Tune searches a config's variables, and writes the results to a folder. If it is cut short it
// saves its progress, and the same call goes on from there.
func Tune(
	ctx context.Context, config *configfile.Config, dir string, options *job.Options,
) (*answer.Results, error) {
	variables, err := config.Search()
	if err != nil {
		return nil, err
	}
	// Lineup fails only if there are too many candidates to list.
	lineup, listErr := config.Lineup()
	s, err := newSearcher(config, lineup, dir, options)
	if err != nil {
		return nil, err
	}
	t := &tuner{searcher: s, variables: variables, needsOptimiser: listErr != nil}
	t.checkpoint = checkpoint{Tuning: t.identityFor(t.goal.key()), MostNevers: true, TriesPlain: true, SettlesExactly: true}
	if t.needsOptimiser {
		t.checkpoint.Optimiser = optimiserVersion
	}
	return t.run(ctx, t, []string{store.TunedFile, answer.TuningFile})
}

func (t *tuner) canResume(saved *checkpoint) bool { return saved.Optimiser == t.checkpoint.Optimiser }
