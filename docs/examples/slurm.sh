#!/bin/sh
# Plays a config as a Slurm job array, and merges the shards when all are done.
# fivedice must be on PATH, and OUT on a file system that the nodes share.
set -eu
usage() {
  cat >&2 <<'TEXT'
Usage: slurm.sh [-c CPUS] [-a TASKS] CONFIG SHARDS OUT
  -c CPUS   ask for this many CPUs for each task
  -a TASKS  send only these tasks, such as 3 or 2,4, after they have failed
TEXT
  exit 2
}
cpus='' tasks=''
while getopts c:a: option; do
  case $option in
    c) cpus=$OPTARG ;;
    a) tasks=$OPTARG ;;
    *) usage ;;
  esac
done
shift $((OPTIND - 1))
[ $# -eq 3 ] || usage
config=$1 shards=$2 out=$3
mkdir -p "$out/logs"

# With slurm/N, a task's shard is its id, whichever tasks are sent.
array=$(sbatch --parsable --array "${tasks:-1-$shards}" ${cpus:+--cpus-per-task "$cpus"} \
  --requeue --open-mode append --output "$out/logs/shard-%a.log" \
  /dev/stdin "$config" "$shards" "$out" <<'JOB'
#!/bin/sh
exec fivedice run "$1" --shard "slurm/$2" --out "$3/shard-$SLURM_ARRAY_TASK_ID"
JOB
)
# If a task fails, Slurm cancels this job. Sending the task again sends a new one.
sbatch --parsable --dependency "afterok:${array%%;*}" --kill-on-invalid-dep yes \
  --output "$out/logs/merge.log" /dev/stdin "$out" <<'JOB'
#!/bin/sh
exec fivedice merge "$1"/shard-* --out "$1/merged"
JOB
