#!/bin/sh
# Plays a config as a Slurm job array, and merges the slices when all are done.
# Usage: slurm.sh CONFIG SHARDS OUT
# fivedice must be on PATH, and OUT on a file system that the nodes share.
set -eu
config=$1 shards=$2 out=$3
mkdir -p "$out/logs"

array=$(sbatch --parsable --array "1-$shards" --requeue --open-mode append \
  --output "$out/logs/shard-%a.log" /dev/stdin "$config" "$out" <<'JOB'
#!/bin/sh
exec fivedice run "$1" --shard slurm --out "$2/shard-$SLURM_ARRAY_TASK_ID"
JOB
)
sbatch --parsable --dependency "afterok:${array%%;*}" --kill-on-invalid-dep yes \
  --output "$out/logs/merge.log" /dev/stdin "$out" <<'JOB'
#!/bin/sh
exec fivedice merge "$1"/shard-* --out "$1/merged"
JOB
