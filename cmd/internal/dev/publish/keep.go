package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
)

// The folders, within the scratch folder, to which a publication's commands write.
const (
	runFolder  = "run"
	tuneFolder = "tune"
)

func (p publication) isRun() bool { return len(p.figures) > 0 }

// commands returns the arguments of each fivedice command, in order. A run comes first.
func (p publication) commands() [][]string {
	var commands [][]string
	if p.isRun() {
		commands = append(commands, []string{"run", p.name, "--out", runFolder})
	}
	if p.tune {
		commands = append(commands, []string{"tune", p.name, "--out", tuneFolder})
	}
	if p.discover != nil {
		commands = append(commands, slices.Concat([]string{"discover"}, p.discover, []string{"--out", runFolder}))
	}
	return append(commands, p.drawing...)
}

// keep returns the files to publish, by name, from what the commands wrote and what the first printed.
func (p publication) keep(scratch fs.FS, printed []byte) (map[string][]byte, error) {
	files := map[string][]byte{}
	if p.output {
		files["output.txt"] = printed
	}

	var copied []string
	for _, picture := range p.pictures {
		copied = append(copied, path.Join(runFolder, picture))
	}
	if p.discover != nil {
		copied = append(copied, path.Join(runFolder, "discover.json"), path.Join(runFolder, "discovered.yaml"))
	}
	// The config lets a test notice that a built-in experiment has changed since it was published.
	if p.isRun() {
		copied = append(copied, path.Join(runFolder, "config.yaml"))
	} else if p.tune {
		copied = append(copied, path.Join(tuneFolder, "config.yaml"))
	}
	for _, file := range copied {
		content, err := fs.ReadFile(scratch, file)
		if err != nil {
			return nil, err
		}
		files[path.Base(file)] = content
	}

	if p.discover != nil {
		var err error
		if files["discover.json"], err = withoutNotes(files["discover.json"]); err != nil {
			return nil, err
		}
	}
	if p.isRun() {
		summary, err := fs.ReadFile(scratch, path.Join(runFolder, "summary.json"))
		if err != nil {
			return nil, err
		}
		// With the checksum, anyone can compare every byte of their own run with the published one.
		files["summary.sha256"] = fmt.Appendf(nil, "%x  summary.json\n", sha256.Sum256(summary))
		files["figures.json"], err = trimSummary(summary, p.figures)
		if err != nil {
			return nil, err
		}
	}
	if p.tune {
		tuning, err := fs.ReadFile(scratch, path.Join(tuneFolder, "tune.json"))
		if err != nil {
			return nil, err
		}
		files["tuned.json"], err = trimTuning(tuning)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// withoutNotes drops the small print from a discover.json, where every list repeats it. The card has it.
func withoutNotes(text []byte) ([]byte, error) {
	var discovery store.Discovery
	if err := json.Unmarshal(text, &discovery); err != nil {
		return nil, err
	}
	for i := range discovery.Lists {
		discovery.Lists[i].Notes = nil
	}
	return answer.JSON(&discovery)
}
