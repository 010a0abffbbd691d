package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"fivedice/cmd/internal/store"
	"fivedice/configs"
)

// parseShard reads the value of --shard: I/N, or "slurm" to take it from the environment.
func parseShard(text string, getenv func(string) string) (store.Shard, error) {
	text = norm.NFKC.String(strings.TrimSpace(text)) // Full-width digits and slashes become ASCII.
	if strings.EqualFold(text, "slurm") {
		return slurmShard(getenv)
	}
	indexText, countText, found := strings.Cut(text, "/")
	if !found {
		return store.Shard{}, errors.New(`expected I/N, as in 3/8, or "slurm"`)
	}
	count, err := configs.Integer("shard", countText, 1, store.MaxShards)
	if err != nil {
		return store.Shard{}, fmt.Errorf("there can be 1 to %d shards, not %s", store.MaxShards, countText)
	}
	index, err := configs.Integer("shard", indexText, 1, count)
	if err != nil {
		return store.Shard{}, fmt.Errorf("shards count from 1 to %d, so there is no shard %s", count, indexText)
	}
	return store.Shard{Index: index, Count: count}, nil
}

// slurmShard returns the shard of this task of a Slurm job array. The tasks' ids may start anywhere
// and go up in any step, but they must be evenly spaced.
func slurmShard(getenv func(string) string) (store.Shard, error) {
	variables := slurmVariables{getenv: getenv}
	id := variables.required("SLURM_ARRAY_TASK_ID")
	firstID := variables.required("SLURM_ARRAY_TASK_MIN")
	lastID := variables.required("SLURM_ARRAY_TASK_MAX")
	step := max(1, variables.optional("SLURM_ARRAY_TASK_STEP", 1))
	shard := store.Shard{Index: (id-firstID)/step + 1, Count: (lastID-firstID)/step + 1}
	tasks := variables.optional("SLURM_ARRAY_TASK_COUNT", shard.Count)
	if variables.err != nil {
		return store.Shard{}, variables.err
	}

	isEvenlySpaced := tasks == shard.Count && (id-firstID)%step == 0
	isInArray := firstID <= id && id <= lastID
	if !isEvenlySpaced || !isInArray || tasks > store.MaxShards {
		return store.Shard{}, fmt.Errorf("task %d of %d, with ids %d to %d, has no shard: "+
			"the ids must be evenly spaced, as in --array=1-16", id, tasks, firstID, lastID)
	}
	return shard, nil
}

// slurmVariables reads numbers from the environment, and remembers the first failure.
type slurmVariables struct {
	getenv func(string) string
	err    error
}

func (v *slurmVariables) required(name string) int64 {
	value, err := strconv.ParseInt(v.getenv(name), 10, 32)
	if err != nil && v.err == nil {
		v.err = fmt.Errorf("%s is not set to a number; submit the job with sbatch --array", name)
	}
	return value
}

func (v *slurmVariables) optional(name string, fallback int64) int64 {
	if v.getenv(name) == "" {
		return fallback
	}
	return v.required(name)
}
