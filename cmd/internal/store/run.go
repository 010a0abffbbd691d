package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"fivedice/sim"
)

// The files from which a results folder's others follow.
const (
	TallyFile  = "tally.json"
	SearchFile = "search.json"
	ConfigFile = "config.yaml"
)

// Run is the record of a run, finished or not: its checkpoint and its result.
type Run struct {
	// Experiment is the config's identity; Players the part of it that is the players' version.
	Experiment string `json:"experiment"`
	Players    string `json:"players"`
	// Games and Until are as the config asks.
	Games int64   `json:"games"`
	Until float64 `json:"until,omitempty"`
	Shard Shard   `json:"shard,omitzero"`
	// Finished is true once nothing is left to play in this folder.
	Finished bool       `json:"finished"`
	Tally    *sim.Tally `json:"tally"`
	// Tuning is set where the run is a tuning's validation.
	Tuning *Tuning `json:"tuning,omitempty"`
}

// Shard is slice Index of Count, counted from 1. The zero Shard is the whole run.
type Shard struct {
	Index int64 `json:"index"`
	Count int64 `json:"count"`
}

// MaxShards keeps a shard's arithmetic within 64 bits.
const MaxShards = 1_000_000

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// Range returns the shard's first game and how many it has.
func (s Shard) Range(games int64) (first, count int64) {
	if s.Count == 0 {
		return 1, games
	}
	before := games * (s.Index - 1) / s.Count
	return before + 1, games*s.Index/s.Count - before
}

// UnmarshalJSON refuses a record that contradicts itself.
func (r *Run) UnmarshalJSON(data []byte) error {
	type plain Run
	if err := json.Unmarshal(data, (*plain)(r)); err != nil {
		return err
	}
	s := r.Shard
	if r.Tally == nil || r.Games < 1 || r.Games > sim.MaxGames || s != (Shard{}) && (s.Index < 1 || s.Index > s.Count || s.Count > MaxShards) {
		return errors.New("it describes no run")
	}
	first, count := s.Range(r.Games)
	if from, played := r.Tally.Games(); from != first || played > count || r.Finished && r.Until == 0 && played != count {
		return errors.New("its games are not those of its run")
	}
	return nil
}

// Summary returns the run's statistics, marked if they are not of the whole experiment.
func (r *Run) Summary() *sim.Summary {
	s := r.Tally.Summary()
	s.Complete = r.Finished && r.Shard.Count <= 1
	first, count := r.Shard.Range(r.Games)
	if r.Shard.Count > 1 {
		s.Warnings = append(s.Warnings, fmt.Sprintf("this is only shard %s: games %d to %d of %d", r.Shard, first, first+count-1, r.Games))
	}
	if !r.Finished {
		s.Warnings = append(s.Warnings, fmt.Sprintf("incomplete: %d of %d games were played", s.Games, count))
	} else if r.Until > 0 && !Precise(s, r.Until) {
		s.Warnings = append(s.Warnings, fmt.Sprintf("the games ran out before every interval was within ±%v", r.Until))
	}
	return s
}

// Precise reports whether every mean and difference has an interval this narrow. A
// pair that hardly ever differs has none, and holds nothing up.
func Precise(s *sim.Summary, halfWidth float64) bool {
	wide := func(i *sim.Interval) bool { return i[1]-i[0] > 2*halfWidth }
	for _, one := range s.Strategies {
		if one.CI95 == nil || wide(one.CI95) {
			return false
		}
	}
	for _, pair := range s.Pairs {
		if pair.CI95 != nil && wide(pair.CI95) {
			return false
		}
	}
	return true
}

// ReadRun returns the run in a folder, which must have one.
func ReadRun(dir string) (*Run, error) {
	run, err := Read[Run](dir, TallyFile)
	if err == nil && run == nil {
		err = Refuse("%s holds no results: it has no %s", dir, TallyFile)
	}
	return run, err
}

// IsSource reports whether a file of a results folder is one that others follow from.
func IsSource(name string) bool {
	return name == TallyFile || name == SearchFile || strings.HasSuffix(name, ".yaml") ||
		strings.HasSuffix(name, ".model") || name == PreviousTallyFile
}

// PreviousTallyFile keeps an unfinished tally that was set aside, not resumed.
const PreviousTallyFile = "tally.previous.json"

// ReadConfigFiles returns a folder's config and the models kept beside it.
func ReadConfigFiles(dir string) (Files, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, entry := range entries {
		if kept, _ := filepath.Match("kept-*.model", entry.Name()); kept || entry.Name() == ConfigFile {
			if files[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name())); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}
