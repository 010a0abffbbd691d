package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
)

type slice struct {
	dir   string
	shard store.Shard
}

// Merge joins every shard of a run into the folder that a single run would have written.
func Merge(ctx context.Context, dirs []string, out string, options *Options) (*report.Results, error) {
	shards, err := survey(dirs)
	if err != nil {
		return nil, err
	}
	// The shards are read a second time, so that only two are in memory at once.
	var whole *store.Run
	for _, s := range shards {
		run, err := store.ReadRun(s.dir)
		if err != nil {
			return nil, err
		}
		if whole == nil {
			whole = run
		} else if err := whole.Tally.Append(run.Tally); err != nil {
			return nil, store.Refuse("%s does not follow the shards before it: %v", s.dir, err)
		}
	}
	whole.Shard = store.Shard{}
	files, err := store.ReadConfigFiles(shards[0].dir)
	if err != nil {
		return nil, err
	}

	folder, err := store.Open(out)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	if err := folder.Check(append([]string{store.TallyFile, store.ConfigFile}, report.MainFiles...)...); err != nil {
		return nil, err
	}
	if !options.Force {
		if err := checkReplaceable(folder, whole); err != nil {
			return nil, store.Refuse("%v; choose another folder with --out, or replace it with --force", err)
		}
	}
	if err := Begin(folder, files, options.Force); err != nil {
		return nil, err
	}
	if err := Save(folder, whole); err != nil {
		return nil, err
	}
	results := report.NewResults(whole, files[store.ConfigFile])
	return results, Publish(ctx, folder, results, options, false)
}

func checkReplaceable(folder *store.Folder, whole *store.Run) error {
	stored, err := store.Read[store.Run](folder.Dir, store.TallyFile)
	if err == nil && (folder.Has(store.SearchFile) || stored != nil && (stored.Experiment != whole.Experiment || stored.Games > whole.Games)) {
		return fmt.Errorf("%s holds the results of another experiment", folder.Dir)
	}
	return err
}

// survey returns the shards in order, or names every one that is wrong or missing.
func survey(dirs []string) ([]slice, error) {
	var found []slice
	var faults []error
	var model *store.Run
	for _, dir := range dirs {
		run, err := store.ReadRun(dir)
		if err == nil {
			if run.Shard.Count == 0 {
				run.Shard = store.Shard{Index: 1, Count: 1}
			}
			model = cmp.Or(model, run)
			err = checkSlice(dir, run, model, found)
		}
		if err == nil {
			found = append(found, slice{dir, run.Shard})
			if !run.Finished {
				_, played := run.Tally.Games()
				err = fmt.Errorf("%s (shard %s) is unfinished, at %d games; run its command again", dir, run.Shard, played)
			}
		}
		faults = append(faults, err)
	}
	slices.SortFunc(found, func(a, b slice) int { return cmp.Compare(a.shard.Index, b.shard.Index) })
	if model != nil {
		faults = append(faults, checkNoneMissing(found, model.Shard.Count))
	}
	if err := errors.Join(faults...); err != nil {
		return nil, store.Refuse("%v", err)
	}
	return found, nil
}

func checkSlice(dir string, run, model *store.Run, found []slice) error {
	twin := slices.IndexFunc(found, func(s slice) bool { return s.shard == run.Shard })
	switch {
	case run.Tuning != nil:
		return fmt.Errorf("%s holds a tuning, not a shard", dir)
	case run == model:
		return nil
	case len(found) == 0:
		return fmt.Errorf("%s has no shard to be compared with", dir)
	case run.Players != model.Players && run.Tally.Summary().Game == model.Tally.Summary().Game:
		return fmt.Errorf("%s was played by another version of the players than %s", dir, found[0].dir)
	case run.Experiment != model.Experiment || run.Games != model.Games:
		return fmt.Errorf("%s is from another experiment than %s", dir, found[0].dir)
	case run.Shard.Count != model.Shard.Count:
		return fmt.Errorf("%s is shard %s, but %s is one of %d", dir, run.Shard, found[0].dir, model.Shard.Count)
	case twin >= 0:
		return fmt.Errorf("shard %s is given twice: %s and %s", run.Shard, found[twin].dir, dir)
	}
	return nil
}

func checkNoneMissing(found []slice, count int64) error {
	const mostNamed = 20
	var missing []string
	for index, rest := int64(1), found; index <= count && len(missing) < mostNamed; index++ {
		if len(rest) > 0 && rest[0].shard.Index == index {
			rest = rest[1:]
		} else {
			missing = append(missing, store.Shard{Index: index, Count: count}.String())
		}
	}
	if more := count - int64(len(found)+len(missing)); more > 0 {
		missing = append(missing, fmt.Sprintf("and %d more", more))
	}
	if len(missing) > 0 {
		return fmt.Errorf("missing: shard %s", strings.Join(missing, ", "))
	}
	return nil
}
