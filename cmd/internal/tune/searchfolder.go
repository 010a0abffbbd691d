package tune

import (
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

// This file has what a tuning and a discovery do alike with their results folder. T is the checkpoint.

// openSearchFolder locks the folder of a search. It refuses one with a checkpoint for which isSameSearch
// is false. ownFiles are what the search writes besides the files of a run.
func openSearchFolder[T any](
	dir string, config *configfile.Config, options *job.Options, ownFiles []string, isSameSearch func(saved *T) bool,
) (*job.Output[T], error) {
	files, err := config.Files()
	if err != nil {
		return nil, err
	}
	return job.Open(job.Plan[T]{
		Dir:            dir,
		Config:         files,
		Experiment:     config,
		CheckpointFile: store.SearchFile,
		ExtraFiles:     ownFiles,
		HasBots:        config.HasPrograms(),
		Conflict: func(saved *T) error {
			if !isSameSearch(saved) {
				return job.AnotherExperiment(dir)
			}
			return nil
		},
	}, options)
}

// startsAfresh reports whether there is no checkpoint to go on from. If one is ignored, it tells the user.
func startsAfresh[T any](output *job.Output[T], options *job.Options) bool {
	if output.Start == job.StartIgnoringCheckpoint {
		options.Notice("Starting afresh, since a bot may have changed; --resume would go on from the saved search.")
		return true
	}
	return output.Start == job.StartFresh
}

func saveIfDue[T any](output *job.Output[T], checkpoint *T) error {
	if !output.CheckpointDue() {
		return nil
	}
	return output.SaveCheckpoint(checkpoint)
}
