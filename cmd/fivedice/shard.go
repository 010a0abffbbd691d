package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"fivedice/cmd/internal/store"
	"fivedice/configs"
)

func parseShard(text string, getenv func(string) string) (shard store.Shard, err error) {
	text = norm.NFKC.String(strings.TrimSpace(text))
	if strings.EqualFold(text, "slurm") {
		return slurmShard(getenv)
	}
	index, count, found := strings.Cut(text, "/")
	if !found {
		return shard, errors.New(`expected I/N, as in 3/8, or "slurm"`)
	}
	if shard.Count, err = configs.Integer("shard", count, 1, store.MaxShards); err != nil {
		return shard, fmt.Errorf("there can be 1 to %d shards, not %s", store.MaxShards, count)
	}
	if shard.Index, err = configs.Integer("shard", index, 1, shard.Count); err != nil {
		return shard, fmt.Errorf("shards count from 1 to %d, so there is no shard %s", shard.Count, index)
	}
	return shard, nil
}

// slurmShard numbers a job array's tasks from 1, wherever their ids start.
func slurmShard(getenv func(string) string) (shard store.Shard, err error) {
	variable := func(name, otherwise string) int64 {
		name = "SLURM_ARRAY_TASK_" + name
		value, failure := strconv.ParseInt(cmp.Or(getenv(name), otherwise), 10, 32)
		if failure != nil && err == nil {
			err = fmt.Errorf("%s is not set to a number; submit the job with sbatch --array", name)
		}
		return value
	}
	id, first, step := variable("ID", ""), variable("MIN", ""), max(1, variable("STEP", "1"))
	last := variable("MAX", "")
	if err != nil {
		return shard, err
	}
	shard = store.Shard{Index: (id-first)/step + 1, Count: (last-first)/step + 1}
	count := variable("COUNT", strconv.FormatInt(shard.Count, 10))
	if count != shard.Count || id < first || id > last || (id-first)%step != 0 || count > store.MaxShards {
		return shard, fmt.Errorf("task %d of %d, with ids %d to %d, has no slice: the ids must be evenly spaced, as in --array=1-16", id, count, first, last)
	}
	return shard, err
}
