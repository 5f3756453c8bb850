#!/bin/bash
# Runs an experiment as a Slurm job array, with a shard for each task:
#
#   sbatch --array=1-8 sweep.sbatch experiment.json 8 [flags for gridlings sweep]
#   gridlings merge experiment.shards/*.csv --out results.csv
#
# A task that was cancelled or ran out of time goes on where it stopped when it is submitted again:
#
#   sbatch --array=3 sweep.sbatch experiment.json 8
#
#SBATCH --job-name=gridlings
#SBATCH --output=gridlings-%A_%a.log
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=4
#SBATCH --mem-per-cpu=512M
#SBATCH --time=01:00:00
#SBATCH --requeue
set -euo pipefail

usage="usage: sbatch --array=1-N sweep.sbatch EXPERIMENT.json N"
experiment=${1:?$usage}
# The count is an argument, since the array that submits one task again is smaller than the sweep.
shards=${2:?$usage}
task=${SLURM_ARRAY_TASK_ID:?$usage}
shift 2

# If your cluster keeps Node in a module, load it here: module load nodejs

folder=${experiment%.json}.shards
mkdir -p "$folder"
exec gridlings sweep "$experiment" --shard "$task/$shards" --out "$folder/$task.csv" \
  --workers "${SLURM_CPUS_PER_TASK:-1}" "$@"
