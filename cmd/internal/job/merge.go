package job

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

// Merge joins every shard of a run, and writes to out the files that a single run would have written.
// The shards' folders may come in any order, but there must be at least one.
func Merge(ctx context.Context, shardDirs []string, out string, options *Options) (*answer.Results, error) {
	ordered, err := orderShards(shardDirs)
	if err != nil {
		return nil, err
	}
	whole, err := joinShards(ordered)
	if err != nil {
		return nil, err
	}
	files, config, err := readSavedConfig(ordered[0], whole, "", options)
	if err != nil {
		return nil, err
	}

	output, err := Open(Plan[store.Run]{
		Dir:            out,
		Config:         files,
		Experiment:     config,
		CheckpointFile: store.TallyFile,
		// Nothing is lost by replacing some or all of the same games.
		Conflict: func(saved *store.Run) error {
			if saved.Experiment != whole.Experiment || saved.Games > whole.Games || botsDiffer(saved.BotFiles, whole.BotFiles) {
				return AnotherExperiment(out)
			}
			return nil
		},
	}, options)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	if err := output.SaveRun(whole); err != nil {
		return nil, err
	}
	results := output.Results(whole)
	return results, output.Publish(ctx, results)
}

// joinShards adds up the shards in some folders, which must be in order. It reads each of them a
// second time, after orderShards, so that only two are in memory at once.
func joinShards(dirs []string) (*store.Run, error) {
	whole, err := store.ReadRun(dirs[0])
	if err != nil {
		return nil, err
	}
	for _, dir := range dirs[1:] {
		shard, err := store.ReadRun(dir)
		if err != nil {
			return nil, err
		}
		if err := whole.Tally.Append(shard.Tally); err != nil {
			return nil, store.Refuse("%s does not follow the shards before it: %v", dir, err)
		}
	}
	whole.Shard = store.Shard{}
	return whole, nil
}

// orderShards sorts the folders by shard. It names every shard that is wrong or missing in one
// error, so that the user can repair them all before trying again.
func orderShards(dirs []string) ([]string, error) {
	shards := shardSet{dirs: map[int64]string{}}
	var faults []error
	for _, dir := range dirs {
		faults = append(faults, shards.add(dir))
	}
	faults = append(faults, shards.checkNoneMissing())
	if err := errors.Join(faults...); err != nil {
		return nil, store.Refuse("%v", err)
	}
	var ordered []string
	for _, index := range slices.Sorted(maps.Keys(shards.dirs)) {
		ordered = append(ordered, shards.dirs[index])
	}
	return ordered, nil
}

// shardSet collects the shards of one run.
type shardSet struct {
	// first is the shard that was added first, from firstDir. All others must match it.
	first    *store.Run
	firstDir string
	// dirs holds each shard's folder, by the shard's index.
	dirs map[int64]string
}

// add reads a folder's shard, and returns what is wrong with it. An unfinished shard is still
// added, so that it is not reported as missing too.
func (s *shardSet) add(dir string) error {
	run, err := store.ReadRun(dir)
	if err != nil {
		return err
	}
	if search, _ := run.Search(); search != "" {
		return fmt.Errorf("%s holds %s, not a shard", dir, search)
	}
	if run.Shard.IsWhole() {
		run.Shard = store.Shard{Index: 1, Count: 1}
	}
	if s.first == nil {
		s.first = run
		s.firstDir = dir
	}
	if err := s.checkBelongs(dir, run); err != nil {
		return err
	}
	s.dirs[run.Shard.Index] = dir
	if !run.Finished {
		return fmt.Errorf("%s (shard %s) is unfinished, at %s; run its command again",
			dir, run.Shard, answer.Plural(run.Played(), "game"))
	}
	return nil
}

// checkBelongs returns why a run is not a further shard of the set's experiment.
func (s *shardSet) checkBelongs(dir string, run *store.Run) error {
	first := s.first
	duplicateDir, isDuplicate := s.dirs[run.Shard.Index]
	summary, firstSummary := run.Tally.Summary(), first.Tally.Summary()
	another := func(what string) error {
		return fmt.Errorf("%s is from another experiment than %s: %s", dir, s.firstDir, what)
	}
	switch {
	case summary.Game != firstSummary.Game:
		return another(fmt.Sprintf("its game is %s, not %s", summary.Game, firstSummary.Game))
	case summary.Rules != firstSummary.Rules || !maps.Equal(summary.HouseRules, firstSummary.HouseRules):
		return another("its rules differ")
	case run.PlayersVersion != first.PlayersVersion:
		return fmt.Errorf("%s was played by another version of the players than %s", dir, s.firstDir)
	case summary.Seed != firstSummary.Seed:
		return another(fmt.Sprintf("its seed is %d, not %d; play every shard with the same --seed",
			summary.Seed, firstSummary.Seed))
	case run.Games != first.Games:
		return another(fmt.Sprintf("it is a shard of %d games, not %d; play every shard with the same --games",
			run.Games, first.Games))
	case run.Experiment != first.Experiment:
		return another("its players or its start differ; compare their config.yaml")
	case botsDiffer(run.BotFiles, first.BotFiles):
		return fmt.Errorf("a bot was changed between %s and %s; play the older shard again", s.firstDir, dir)
	case expertsDiffer(dir, s.firstDir):
		return fmt.Errorf("%s was played with another %s than %s", dir, configfile.TrainedExpertFile, s.firstDir)
	case run.Shard.Count != first.Shard.Count:
		return fmt.Errorf("%s is shard %s, but %s is one of %d", dir, run.Shard, s.firstDir, first.Shard.Count)
	case isDuplicate:
		return fmt.Errorf("shard %s is given twice: %s and %s", run.Shard, duplicateDir, dir)
	}
	return nil
}

// expertsDiffer reports whether two folders each keep a trained model, and not the same. An identity does not cover it.
func expertsDiffer(dir, otherDir string) bool {
	digest := store.FileDigest(filepath.Join(dir, configfile.TrainedExpertFile))
	other := store.FileDigest(filepath.Join(otherDir, configfile.TrainedExpertFile))
	return digest != "" && other != "" && digest != other
}

func (s *shardSet) checkNoneMissing() error {
	const maxNamed = 20
	if s.first == nil {
		return nil // No folder held a shard, and each has an error of its own.
	}
	count := s.first.Shard.Count
	missing := count - int64(len(s.dirs))
	if missing == 0 {
		return nil
	}
	var names []string
	for index := int64(1); index <= count && len(names) < maxNamed; index++ {
		if _, found := s.dirs[index]; !found {
			names = append(names, store.Shard{Index: index, Count: count}.String())
		}
	}
	if missing > maxNamed {
		names = append(names, fmt.Sprintf("and %d more", missing-maxNamed))
	}
	return fmt.Errorf("missing: shard %s", strings.Join(names, ", "))
}
