# shellcheck shell=bash
# A real one-node Slurm for the step that tests `queens slurm`. It needs root, and a network
# namespace of its own. Everything that it writes is under one folder.

daemons=()

# Runs a command until it succeeds, for at most five minutes.
await() {
  local deadline=$((SECONDS + 300))
  until "$@"; do
    [ "$SECONDS" -lt "$deadline" ] || { echo "gave up waiting for: $*" >&2 && return 1; }
    sleep 0.1
  done
}

start_slurm() {
  local home=$1 host
  host=$(hostname -s)
  ip link set lo up
  # Names are not looked up while 127.0.0.1 is the only address.
  ip addr add 127.0.0.2/8 dev lo
  mkdir "$home/state" "$home/spool"
  export SLURM_CONF=$home/slurm.conf
  cat >"$SLURM_CONF" <<END
ClusterName=queens
SlurmctldHost=$host(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$home/munge.socket,cred_expire=10
SlurmUser=root
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
MaxArraySize=4
PreemptType=preempt/partition_prio
PreemptMode=CANCEL
NodeName=$host NodeAddr=127.0.0.1 CPUs=2 RealMemory=4000
PartitionName=cancelling Nodes=ALL Default=YES PreemptMode=CANCEL
PartitionName=requeueing Nodes=ALL PreemptMode=REQUEUE
PartitionName=urgent Nodes=ALL PriorityTier=2 PreemptMode=OFF
END
  (umask 077 && head -c 128 /dev/urandom >"$home/munge.key")
  munged --foreground --force --key-file="$home/munge.key" --socket="$home/munge.socket" \
    --pid-file="$home/munged.pid" --seed-file="$home/munged.seed" >"$home/munged.log" 2>&1 &
  daemons+=($!)
  await test -S "$home/munge.socket"
  slurmctld -D >"$home/slurmctld.log" 2>&1 &
  daemons+=($!)
  slurmd -D >"$home/slurmd.log" 2>&1 &
  daemons+=($!)
  await node_is_idle
}

node_is_idle() { [ "$(sinfo --noheader --format=%T 2>/dev/null)" = idle ]; }
queue_is_empty() { [ -z "$(squeue --noheader)" ]; }

stop_slurm() {
  [ ${#daemons[@]} -gt 0 ] || return 0
  scancel --me && await queue_is_empty
  kill "${daemons[@]}"
  wait
}
