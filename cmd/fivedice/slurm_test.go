package main

import (
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
)

// environmentOf returns a getenv for variables such as "ID=3 MIN=1", whose names follow a prefix.
func environmentOf(prefix, variables string) func(string) string {
	environment := map[string]string{}
	for _, variable := range strings.Fields(variables) {
		name, value, _ := strings.Cut(variable, "=")
		environment[prefix+name] = value
	}
	return func(name string) string { return environment[name] }
}

func TestSlurmTasksGetTheirShards(t *testing.T) {
	t.Parallel()
	const (
		onlyThird       = "ID=3 MIN=3 MAX=3 COUNT=1"
		secondAndFourth = "ID=4 MIN=2 MAX=4 STEP=1 COUNT=2"
		uneven          = "ID=7 MIN=1 MAX=7 COUNT=3"
	)
	for _, test := range []struct {
		flag, variables string
		saved           store.Shard
		want, wantErr   string
	}{
		{flag: "slurm", variables: "ID=3 MIN=1 MAX=8 COUNT=8", want: "3/8"},
		{flag: "slurm", variables: "ID=0 MIN=0 MAX=3", want: "1/4"},
		{flag: "slurm", variables: "ID=10 MIN=2 MAX=14 STEP=4 COUNT=4", want: "3/4"},
		{flag: "slurm", variables: "ID=1 MIN=1 MAX=1 COUNT=1", wantErr: "alone in its array"},
		{flag: "slurm", variables: "ID=3 MIN=3 MAX=4 STEP=1 COUNT=2", wantErr: "starts at 3"},
		{flag: "slurm", variables: secondAndFourth, wantErr: "--shard slurm/N"},
		{flag: "slurm", variables: uneven, wantErr: "one range"},
		{flag: "slurm", variables: "", wantErr: "sbatch --array"},
		{flag: "slurm", variables: onlyThird, wantErr: "--shard slurm/N"},
		{flag: "slurm", variables: onlyThird, saved: store.Shard{Index: 3, Count: 4}, want: "3/4"},
		{flag: "slurm", variables: secondAndFourth, saved: store.Shard{Index: 4, Count: 4}, want: "4/4"},
		{flag: "slurm", variables: uneven, saved: store.Shard{Index: 7, Count: 8}, want: "7/8"},
		{flag: "slurm/4", variables: onlyThird, want: "3/4"},
		{flag: "slurm/4", variables: secondAndFourth, want: "4/4"},
		{flag: "slurm/8", variables: uneven, want: "7/8"},
		{flag: "slurm/4", variables: "ID=2 MIN=0 MAX=3", wantErr: "must be from 1 to 4"},
		{flag: "slurm/4", variables: "ID=2 MIN=1 MAX=8", wantErr: "must be from 1 to 4"},
		{flag: "slurm/4", variables: "", wantErr: "sbatch --array"},
	} {
		choice, err := parseShard(test.flag, environmentOf("SLURM_ARRAY_TASK_", test.variables))
		shard := choice.shard
		if err == nil && choice.task != nil {
			shard, err = choice.task.shardByPlace(test.saved)
		}
		gaveShard := err == nil && shard.String() == test.want
		gaveError := err != nil && test.wantErr != "" && strings.Contains(err.Error(), test.wantErr)
		if !gaveShard && !gaveError {
			t.Errorf("%s with %q gives %v, %v", test.flag, test.variables, shard, err)
		}
	}
}

func TestATaskHasTheCPUsThatSlurmGave(t *testing.T) {
	t.Parallel()
	for variables, want := range map[string]int{
		"":                     0,
		"ON_NODE=2":            2,
		"ON_NODE=8 PER_TASK=4": 4,
		"PER_TASK=many":        0,
	} {
		if got := slurmCPUs(environmentOf("SLURM_CPUS_", variables)); got != want {
			t.Errorf("%q gives %d, want %d", variables, got, want)
		}
	}
}
