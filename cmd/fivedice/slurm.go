package main

import (
	"fmt"
	"os"
	"runtime"
	"strconv"

	"fivedice/cmd/internal/store"
)

// slurmTask is one task of a Slurm job array.
type slurmTask struct {
	id int64
	// firstID, lastID, step and tasks describe the array as it was sent this time. If only its failed
	// tasks were sent again, nothing tells how large it was at first. A list such as 2,4 has the step 1.
	firstID, lastID, step, tasks int64
}

// readSlurmTask reads the variables that Slurm gives to a task.
func readSlurmTask(getenv func(string) string) (*slurmTask, error) {
	variables := slurmVariables{getenv: getenv}
	task := &slurmTask{
		id:      variables.required("SLURM_ARRAY_TASK_ID"),
		firstID: variables.required("SLURM_ARRAY_TASK_MIN"),
		lastID:  variables.required("SLURM_ARRAY_TASK_MAX"),
		step:    max(1, variables.optional("SLURM_ARRAY_TASK_STEP", 1)),
	}
	task.tasks = variables.optional("SLURM_ARRAY_TASK_COUNT", task.placeOf(task.lastID))
	return task, variables.err
}

// placeOf returns the place of an id in an evenly spaced array, from 1.
func (t *slurmTask) placeOf(id int64) int64 { return (id-t.firstID)/t.step + 1 }

// shardOf returns the task's shard for --shard slurm/N. That is the task's id, whichever other
// tasks were sent with it.
func (t *slurmTask) shardOf(count int64) (store.Shard, error) {
	if min(t.id, t.firstID) < 1 || max(t.id, t.lastID) > count {
		return store.Shard{}, fmt.Errorf("a task's id is its shard, so the ids must be from 1 to %d, "+
			"and this array's are %d to %d", count, t.firstID, t.lastID)
	}
	return store.Shard{Index: t.id, Count: count}, nil
}

// shardByPlace returns the task's shard for a plain --shard slurm: its place in the array. That would be
// wrong for tasks that are sent again without the others. So a task keeps the shard that is saved in its
// folder, if that is of a larger array, and an array that looks like part of another is refused.
func (t *slurmTask) shardByPlace(saved store.Shard) (store.Shard, error) {
	const remedy = "to send only some tasks of N, use --shard slurm/N"
	if saved.Count > t.tasks {
		return saved, nil
	}

	shard := store.Shard{Index: t.placeOf(t.id), Count: t.placeOf(t.lastID)}
	isEvenlySpaced := t.tasks == shard.Count && (t.id-t.firstID)%t.step == 0
	isInArray := t.firstID <= t.id && t.id <= t.lastID
	switch {
	case !isEvenlySpaced || !isInArray || t.tasks > store.MaxShards:
		return store.Shard{}, fmt.Errorf("task %d of %d, with ids %d to %d, has no shard: "+
			"the array must be one range, as in --array=1-16; %s", t.id, t.tasks, t.firstID, t.lastID, remedy)
	case t.tasks == 1:
		return store.Shard{}, fmt.Errorf(
			"task %d is alone in its array, so it would play the whole experiment; %s", t.id, remedy)
	case t.firstID > 1 && t.step == 1:
		return store.Shard{}, fmt.Errorf("the array starts at %d, so it may be part of a larger one; "+
			"start it at 0 or 1 or, %s", t.firstID, remedy)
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

// slurmCPUs returns the number of CPUs that Slurm gave to this task, or 0 outside Slurm.
func slurmCPUs(getenv func(string) string) int {
	// The first is set only if the job asked for a number.
	for _, name := range []string{"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"} {
		if cpus, err := strconv.Atoi(getenv(name)); err == nil && cpus > 0 {
			return cpus
		}
	}
	return 0
}

// keepToSlurmCPUs limits the workers and the solvers to the CPUs that Slurm gave, unless the user has
// set GOMAXPROCS. Where a cluster does not bind tasks to their CPUs, Go sees all those of the node.
func (c *console) keepToSlurmCPUs() {
	cpus := slurmCPUs(os.Getenv)
	if cpus == 0 || os.Getenv("GOMAXPROCS") != "" {
		return
	}
	cores := runtime.GOMAXPROCS(0)
	if cpus < cores {
		runtime.GOMAXPROCS(cpus)
		fmt.Fprintf(c.notices, "Using %d of the %d cores, as Slurm gave no more.\n", cpus, cores)
	}
}
