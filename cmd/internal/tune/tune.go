// Package tune searches a strategy's variables: it races the candidates on shared
// dice, and then measures the winner again on fresh ones.
package tune

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/sim"
)

// TunedFile is the winner as a config. Running it repeats the validation.
const TunedFile = "tuned.yaml"

// FolderName returns the name of a tuning's results folder.
func FolderName(c *configs.Config) string { return job.FolderName(c, fmt.Sprint("tune", c.Goal)) }

type tuner struct {
	*job.Options
	config    *configs.Config
	variables []configs.Variable
	folder    *store.Folder
	files     store.Files
	begun     bool

	journal journal
	// read is how many of the journal's trials this run has been through.
	read   int
	played int64
	due    func() bool
}

// Tune searches a config and writes the results to a folder. If it is cut short it
// saves its progress, and the same call goes on from there.
func Tune(ctx context.Context, c *configs.Config, dir string, options *job.Options) (*report.Results, error) {
	variables, err := c.Search()
	if err != nil {
		return nil, err
	}
	lineup, tooLarge := c.Lineup()
	if err := lineup.CheckPrograms(options.Players); err != nil {
		return nil, err
	}
	t := &tuner{Options: options, config: c, variables: variables, due: options.Timer()}
	if t.folder, t.files, err = job.Open(dir, c); err != nil {
		return nil, err
	}
	defer t.folder.Close()
	defer c.Game.Close()
	if err := t.folder.Check(store.SearchFile, TunedFile, report.TuningFile); err != nil {
		return nil, err
	}
	if err := t.load(); err != nil {
		return nil, store.Refuse("%v; choose another folder with --out, or start afresh there with --force", err)
	}

	run, tuned, err := t.search(ctx, tooLarge != nil)
	options.Progress.Stop()
	if t.played > 0 {
		if saving := t.save(); saving != nil {
			return nil, saving
		}
		if err != nil {
			t.Notice("The search so far is saved in %s; %s goes on from there.", dir, job.Resumer(c))
		}
	}
	if err != nil {
		return nil, err
	}
	results := report.NewResults(run, t.files[store.ConfigFile])
	if err := t.folder.Write(store.Files{TunedFile: tuned}); err != nil {
		return nil, err
	}
	if err := job.Save(t.folder, run); err != nil {
		return nil, err
	}
	return results, job.Publish(ctx, t.folder, results, options, false)
}

func (t *tuner) load() error {
	t.journal.Tuning = fmt.Sprint(t.config.Identity(), " ", t.config.Games, t.config.Goal)
	if t.Force {
		return nil
	}
	stored, err := store.Read[journal](t.folder.Dir, store.SearchFile)
	switch {
	case err != nil:
		return err
	case stored == nil && t.folder.Has(store.TallyFile) || stored != nil && stored.Tuning != t.journal.Tuning:
		return fmt.Errorf("%s holds the results of another experiment", t.folder.Dir)
	case stored == nil:
	case t.config.HasPrograms() && !t.Resume:
		t.Notice("Starting afresh, since a bot may have changed; --resume would go on from the saved search.")
	default:
		t.Notice("Resuming the search saved in %s.", t.folder.Dir)
		t.journal = *stored
	}
	return nil
}

func (t *tuner) save() error {
	if !t.begun {
		if err := job.Begin(t.folder, t.files, t.Force); err != nil {
			return err
		}
		t.begun = true
	}
	data, err := store.Seal(&t.journal)
	if err != nil {
		return err
	}
	return t.folder.Write(store.Files{store.SearchFile: data})
}

// search returns the validation run with the tuning's result, and the tuned config.
func (t *tuner) search(ctx context.Context, optimise bool) (*store.Run, []byte, error) {
	c := t.config
	out := &store.Tuning{Format: 1, Game: c.Game.Catalogue().Game, Seed: c.Seed, Maximize: c.Goal.Maximize, Method: "race"}
	if c.Goal.Maximize == "at_least" {
		out.AtLeast = &c.Goal.AtLeast
	}
	points, firstGame := c.Points(), int64(1)
	if optimise {
		var err error
		out.Method = "cma-es"
		if points, firstGame, err = t.optimise(ctx); err != nil {
			return nil, nil, err
		}
	}
	racing, validating := budget(len(points), c.Games)
	r, err := t.race(ctx, points, firstGame, racing)
	if err != nil {
		return nil, nil, err
	}
	for _, v := range t.variables {
		out.Variables = append(out.Variables, v.Name)
	}
	if out.Candidates, err = t.standings(r); err != nil {
		return nil, nil, err
	}
	best := out.Candidates[r.leader]
	out.Best, out.BestName, out.Warnings = maps.Clone(best.Parameters), best.Name, t.edgeWarnings(r)

	final, err := c.Final(points[r.leader], points[reference(points)])
	if err != nil {
		return nil, nil, err
	}
	// Seeds are unrelated however close they are, so the next one has fresh dice.
	final.Seed, final.Games = c.Seed+1, validating
	tally, err := t.validate(ctx, final, out)
	if err != nil {
		return nil, nil, err
	}
	files, err := final.Files()
	run := &store.Run{Experiment: t.journal.Tuning, Players: c.Game.Version(), Games: validating, Finished: true, Tally: tally, Tuning: out}
	out.GamesPlayed = t.played
	return run, files[store.ConfigFile], err
}

// budget shares out a third of the games that a sweep of every candidate would play.
func budget(candidates int, games int64) (racing, validating int64) {
	third := int64(candidates) * games / 3
	validating = max(min(games, third/6), min(games, 1000))
	return max(third-2*validating, int64(candidates)*min(games, folds)), validating
}

// reference returns the candidate that stands for not tuning at all.
func reference(points [][]string) int {
	return max(0, slices.IndexFunc(points, func(point []string) bool { return slices.Contains(point, "never") }))
}

func (t *tuner) validate(ctx context.Context, final *configs.Config, out *store.Tuning) (*sim.Tally, error) {
	result, err := t.play(ctx, "validating", final, 1, final.Games, folds, true)
	if err != nil {
		return nil, err
	}
	summary := result.Tally.Summary()
	winner := len(summary.Strategies) - 1
	own := &summary.Strategies[winner]
	v := store.Validation{Seed: final.Seed, Games: final.Games, Baseline: summary.Strategies[0].Name}
	switch t.config.Goal.Maximize {
	case "mean":
		v.Value, v.CI95 = own.Mean, own.CI95
	case "win_share":
		v.Value, v.CI95 = own.WinShare, own.WinShareCI95
	default:
		v.Value, v.CI95 = own.AtLeast(t.config.Goal.AtLeast)
	}
	gain := t.compare(result.Sums[winner], result.Sums[0], final.Games)
	v.Gain, v.GainCI95 = store.Rounded(gain.mean), gain.interval()
	v.WithinNoise = v.GainCI95 == nil || v.GainCI95[0] <= 0 && v.GainCI95[1] >= 0
	out.Rules, out.HouseRules, out.Validation = summary.Rules, summary.HouseRules, v
	return result.Tally, nil
}
