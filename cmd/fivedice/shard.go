package main

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

// shardChoice is the value of --shard.
type shardChoice struct {
	// shard is the shard that the flag names. It is the zero Shard without the flag, and with task.
	shard store.Shard
	// task is set for a plain "slurm", which leaves the shard to be worked out from the job array.
	task *slurmTask
}

// parseShard reads the value of --shard: I/N, slurm/N or slurm.
func parseShard(text string, getenv func(string) string) (shardChoice, error) {
	text = norm.NFKC.String(strings.TrimSpace(text)) // Full-width digits and slashes become ASCII.
	indexText, countText, hasCount := strings.Cut(text, "/")
	isSlurm := strings.EqualFold(strings.TrimSpace(indexText), "slurm")
	if !hasCount && isSlurm {
		task, err := readSlurmTask(getenv)
		return shardChoice{task: task}, err
	}
	if !hasCount {
		return shardChoice{}, errors.New("expected I/N, as in 3/8, or slurm/N in a job array")
	}
	count, err := configfile.Integer("shard", countText, 1, store.MaxShards)
	if err != nil {
		return shardChoice{}, fmt.Errorf("there can be 1 to %d shards, not %s", store.MaxShards, countText)
	}
	if isSlurm {
		task, err := readSlurmTask(getenv)
		if err != nil {
			return shardChoice{}, err
		}
		shard, err := task.shardOf(count)
		return shardChoice{shard: shard}, err
	}
	index, err := configfile.Integer("shard", indexText, 1, count)
	if err != nil {
		return shardChoice{}, fmt.Errorf("shards count from 1 to %d, so there is no shard %s", count, indexText)
	}
	return shardChoice{shard: store.Shard{Index: index, Count: count}}, nil
}

// chooseShard returns the shard to play.
func (r *runCommand) chooseShard() (store.Shard, error) {
	task := r.shardFlag.task
	if task == nil {
		return r.shardFlag.shard, nil
	}
	var saved store.Shard
	if r.flags.outDir != "" && !r.flags.options.Force {
		// Whatever is wrong with the folder is reported when the run opens it.
		if run, err := store.ReadRun(r.flags.outDir); err == nil {
			saved = run.Shard
		}
	}
	shard, err := task.shardByPlace(saved)
	return shard, asInput(err)
}
