#!/usr/bin/env bash
# A run or a comparison, with one rank on each node and a thread on each core. Submit it again, and it continues where
# it stopped.
#SBATCH --job-name=gparcade
#SBATCH --nodes=4
#SBATCH --ntasks-per-node=1
#SBATCH --cpus-per-task=64
#SBATCH --time=01:00:00
# A minute before the time is up, the run is asked to save and stop.
#SBATCH --signal=TERM@60
set -euo pipefail

config=${1:?usage: sbatch gparcade.slurm CONFIG FOLDER}
folder=${2:?usage: sbatch gparcade.slurm CONFIG FOLDER}
launch=(srun --mpi=pmix --kill-on-bad-exit --cpus-per-task="${SLURM_CPUS_PER_TASK:-1}" gparcade)

if [[ -f $folder/config.yaml ]]; then
  "${launch[@]}" resume "$folder"
elif [[ $(gparcade check "$config" --json) == *'"command": "compare"'* ]]; then
  "${launch[@]}" compare "$config" --out "$folder"
else
  "${launch[@]}" run "$config" --out "$folder"
fi
