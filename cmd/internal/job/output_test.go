package job

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

func checkRefused(t *testing.T, err error, reason string) {
	t.Helper()
	_, refused := errors.AsType[*store.RefusedError](err)
	if !refused || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want a refusal with %q", err, reason)
	}
}

// namePlan is the plan of a command whose checkpoint is just the name of its experiment.
func namePlan(dir, checkpointFile, experiment string) Plan[string] {
	return Plan[string]{
		Dir:            dir,
		Config:         store.Files{store.ConfigFile: []byte(experiment)},
		CheckpointFile: checkpointFile,
		Conflict: func(saved *string) error {
			if *saved != experiment {
				return AnotherExperiment(dir)
			}
			return nil
		},
	}
}

// saveName leaves a checkpoint of an experiment in a folder.
func saveName(dir, checkpointFile, experiment string) {
	output := must(Open(namePlan(dir, checkpointFile, experiment), &Options{}))
	defer output.Close()
	check(output.SaveCheckpoint(&experiment))
}

func TestOpenResumesRefusesOrStartsAfresh(t *testing.T) {
	t.Parallel()
	const run, search = store.TallyFile, store.SearchFile
	for name, test := range map[string]struct {
		saved, opened   string // the checkpoint files
		otherExperiment bool
		hasBots         bool
		options         Options
		want            Start
		refusal         string
	}{
		"empty":              {opened: run, hasBots: true, want: StartFresh},
		"same run":           {saved: run, opened: run, want: StartResumed},
		"same search":        {saved: search, opened: search, want: StartResumed},
		"bots":               {saved: run, opened: run, hasBots: true, want: StartIgnoringCheckpoint},
		"bots with --resume": {saved: run, opened: run, hasBots: true, options: Options{Resume: true}, want: StartResumed},
		"another experiment": {saved: run, opened: run, otherExperiment: true, refusal: "another experiment"},
		"run over search":    {saved: search, opened: run, refusal: "holds a tuning"},
		"search over run":    {saved: run, opened: search, refusal: "another experiment"},
		"--force":            {saved: search, opened: run, options: Options{Force: true}, want: StartFresh},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			if test.saved != "" {
				saveName(dir, test.saved, "mine")
			}
			plan := namePlan(dir, test.opened, "mine")
			if test.otherExperiment {
				plan = namePlan(dir, test.opened, "other")
			}
			plan.HasBots = test.hasBots

			output, err := Open(plan, &test.options)
			if test.refusal != "" {
				checkRefused(t, err, test.refusal)
				check(must(store.Open(dir)).Close()) // A refusal leaves the folder unlocked.
				return
			}
			check(err)
			defer output.Close()
			if output.Start != test.want || (output.Saved == nil) != (test.want == StartFresh) {
				t.Errorf("it starts as %d from %v, want %d", output.Start, output.Saved, test.want)
			}
		})
	}
}

func TestForceRemovesNothingBeforeTheFirstSave(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	saveName(dir, store.SearchFile, "earlier")
	output := must(Open(namePlan(dir, store.TallyFile, "later"), &Options{Force: true, Notices: io.Discard}))
	defer output.Close()
	if !exists(dir, store.SearchFile) {
		t.Error("opening removed the earlier checkpoint")
	}
	check(output.SaveCheckpoint(new("later")))
	config := must(os.ReadFile(filepath.Join(dir, store.ConfigFile)))
	if exists(dir, store.SearchFile) || string(config) != "later" {
		t.Errorf("saving left some of the earlier experiment, with the config %q", config)
	}
}

func TestStartingAfreshKeepsEveryEarlierCheckpoint(t *testing.T) {
	t.Parallel()
	for _, file := range []string{store.TallyFile, store.SearchFile} {
		dir := t.TempDir()
		for _, checkpoint := range []string{"finished", "cut short", "cut short again"} {
			plan := namePlan(dir, file, "mine")
			plan.HasBots = true
			plan.Conflict = func(*string) error { return nil }
			output := must(Open(plan, &Options{Notices: io.Discard}))
			check(output.SaveCheckpoint(&checkpoint))
			check(output.Close())
		}
		for suffix, want := range map[string]string{".previous.json": "finished", ".previous-2.json": "cut short"} {
			name := strings.Replace(file, ".json", suffix, 1)
			if got := must(store.Read[string](dir, name)); got == nil || *got != want {
				t.Errorf("%s does not hold %q", name, want)
			}
		}
	}
}

func TestEvenForceSparesEachPlannedFileOfTheUsers(t *testing.T) {
	t.Parallel()
	for _, name := range []string{store.ConfigFile, store.TallyFile, store.SearchFile, "report.html", "extra.txt"} {
		dir := t.TempDir()
		check(os.WriteFile(filepath.Join(dir, name), []byte("the user's"), 0o600))
		plan := namePlan(dir, store.SearchFile, "mine")
		plan.ExtraFiles = []string{"extra.txt"}
		_, err := Open(plan, &Options{Force: true})
		checkRefused(t, err, name+" was not written by fivedice")
	}
}
