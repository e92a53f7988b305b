#!/usr/bin/env bash
# A run, a comparison, the warning before the time limit and a resubmission, under a real Slurm.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/../cli/harness.sh"

chmod 755 .
mkdir state spool
export SLURM_CONF=$scratch/slurm.conf PATH=${GPARCADE%/*}:$PATH
cat >slurm.conf <<CONF
ClusterName=test
SlurmctldHost=$(hostname -s)(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmctldPort=16817
SlurmdPort=16818
SlurmUser=root
AuthInfo=socket=$scratch/munge.socket
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=4
PartitionName=all Nodes=ALL Default=YES
CONF
trap 'scancel --user root; jobs -p | xargs kill; wait; rm -rf "$scratch"' EXIT
mungekey --keyfile munge.key
munged --foreground --force --key-file munge.key --socket "$scratch/munge.socket" --pid-file munge.pid --seed-file munge.seed &>munge.log &
await test -S munge.socket
slurmctld -D &>slurmctld.log &
slurmd -D &>slurmd.log &
is_idle() { [[ $(sinfo --noheader --format %t) == idle ]]; }
await is_idle

# Usage: submit CONFIG FOLDER [SBATCH_OPTION...]   Waits for the job, and prints what it printed.
submit() {
  local status=0
  OMPI_MCA_btl=self,vader OMPI_MCA_btl_vader_single_copy_mechanism=none OMPI_MCA_mpi_yield_when_idle=1 \
    sbatch --wait --quiet --nodes 1 --ntasks-per-node 2 --cpus-per-task 1 --output job.log "${@:3}" \
    "$source_dir/packaging/gparcade.slurm" "$1" "$2" || status=$?
  cat job.log
  return "$status"
}

echo '{game: snake, stop: {generations: 20}, evaluation: {test_episodes: 10}}' >small.yaml
expect 0 "Evolved 20 generations" submit small.yaml on-slurm
gparcade run small.yaml --out alone --quiet >/dev/null
same_run alone on-slurm

echo '{extends: small.yaml, compare: {runs: 3, variants: {init: {primitives: init}, full: {}}}}' >study.yaml
expect 0 "Saved in compared" submit study.yaml compared
gparcade compare study.yaml --out compared-alone --quiet >/dev/null
cmp compared/runs.csv compared-alone/runs.csv || fail "the comparison has other runs"

expect 2 "srun --mpi=pmix" srun --ntasks 4 gparcade run small.yaml

# The warning comes a minute before the limit, and so at Slurm's first look at this job.
echo '{extends: small.yaml, stop: {generations: null, seconds: 3000}}' >long.yaml
expect 130 "interrupted and saved" submit long.yaml long --time 1
before=$(wc -l <long/timing.csv)
expect 130 "interrupted and saved" submit long.yaml long --time 1
has_rows $((before + 1)) long/timing.csv || fail "the second job made no generation"
cmp <(head -n 81 long/generations.csv) alone/generations.csv || fail "the long run began differently"
[[ -z $(cut -d, -f1 long/timing.csv | sort | uniq -d) ]] || fail "a generation was written twice"
echo "slurm: passed"
