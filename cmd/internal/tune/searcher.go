package tune

import (
	"context"
	"fmt"
	"sync"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/strategies"
)

// method is one kind of search. It must ask for the same trials whenever they have the same results.
type method interface {
	// canResume reports whether this version of the method would ask for the trials of a checkpoint.
	canResume(saved *checkpoint) bool
	// search plays through its searcher, and returns the run that measures what it found.
	search(ctx context.Context) (*store.Run, error)
}

// searcher is what every search has: its results folder, its checkpoint, and the playing of trials.
type searcher struct {
	*job.Options
	config *configfile.Config
	// lineup has those of the config's strategies that the search is about, and the opponents.
	lineup strategies.Lineup
	goal   goal
	dir    string
	output *job.Output[checkpoint]

	mutex      sync.Mutex // guards the checkpoint while trials play side by side
	checkpoint checkpoint
	// gamesPlayed counts the games of every trial asked for, once for each of its candidates.
	// Those that came from the checkpoint count too, so resuming does not change it.
	gamesPlayed int64
}

// newSearcher refuses a config whose bots may not be started.
func newSearcher(config *configfile.Config, lineup strategies.Lineup, dir string, options *job.Options) (*searcher, error) {
	s := &searcher{Options: options, config: config, lineup: lineup, goal: goal(config.Goal), dir: dir}
	return s, lineup.CheckPrograms(options.PlayerOptions)
}

// identityFor returns what tells a search from others. It is saved, and so must never change.
func (s *searcher) identityFor(purpose string) string {
	return fmt.Sprintf("%s %d %s", s.config.Identity(), s.config.Games, purpose)
}

// run takes a search from its empty checkpoint to its published results. If it is cut short it saves its
// progress, and the same call goes on from there. ownFiles are what it writes besides the files of a run.
func (s *searcher) run(ctx context.Context, m method, ownFiles []string) (*answer.Results, error) {
	if err := s.open(ownFiles); err != nil {
		return nil, err
	}
	defer s.output.Close()
	defer s.config.Game.Close()
	run, err := s.find(ctx, m)
	if err != nil {
		return nil, err
	}
	results := s.output.Results(run)
	return results, s.output.Publish(ctx, results)
}

// open locks the folder. It refuses one with the checkpoint of another search.
func (s *searcher) open(ownFiles []string) error {
	files, err := s.config.Files()
	if err != nil {
		return err
	}
	s.output, err = job.Open(job.Plan[checkpoint]{
		Dir:            s.dir,
		Config:         files,
		Experiment:     s.config,
		CheckpointFile: store.SearchFile,
		ExtraFiles:     ownFiles,
		HasBots:        s.config.HasPrograms(),
		Conflict: func(saved *checkpoint) error {
			if saved.identity() != s.checkpoint.identity() {
				return job.AnotherExperiment(s.dir)
			}
			return nil
		},
	}, s.Options)
	return err
}

// find searches as far as the folder requires. It saves the result or, after an error, its progress.
func (s *searcher) find(ctx context.Context, m method) (*store.Run, error) {
	if finished := s.resume(m); finished != nil {
		return finished, nil
	}
	run, searchErr := m.search(ctx)
	s.Progress.Stop()
	if searchErr != nil && s.checkpoint.isEmpty() {
		return nil, searchErr
	}
	if err := s.output.SaveCheckpoint(&s.checkpoint); err != nil {
		return nil, err
	}
	if searchErr != nil {
		s.Notice("The search so far is saved in %s; %s goes on from there.", s.dir, job.ResumeCommand(s.config))
		return nil, searchErr
	}
	run.Experiment = s.checkpoint.identity()
	run.PlayersVersion = s.config.Game.Version()
	run.Games = run.Played()
	run.Finished = true
	return run, s.output.SaveRun(run)
}

// resume takes over the folder's checkpoint, if the search can go on from it, and tells the user.
//
// It cannot if another version of the method wrote it. An unfinished search then starts again. A
// finished one is not replaced unasked: resume returns its result, and otherwise nil.
func (s *searcher) resume(m method) (finished *store.Run) {
	switch {
	case s.output.Start == job.StartFresh:
		return nil
	case s.output.Start == job.StartIgnoringCheckpoint:
		s.Notice("Starting afresh, since a bot may have changed; --resume would go on from the saved search.")
		return nil
	case m.canResume(s.output.Saved):
		s.Notice("Resuming the search saved in %s.", s.dir)
		s.checkpoint = *s.output.Saved
		return nil
	}

	run, err := store.ReadRun(s.dir)
	if err != nil || run.Experiment != s.checkpoint.identity() {
		s.output.IgnoreCheckpoint()
		s.Notice("Starting afresh, since another version of fivedice began the search in %s.", s.dir)
		return nil
	}
	s.Notice("Keeping the result in %s, which another version of fivedice found. "+
		"--force would search again, and may do better.", s.dir)
	return run
}

func (s *searcher) saveIfDue() error {
	if !s.output.CheckpointDue() {
		return nil
	}
	return s.output.SaveCheckpoint(&s.checkpoint)
}
