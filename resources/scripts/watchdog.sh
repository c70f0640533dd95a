# shellcheck shell=sh
# Reads the sessions of a run's steps until GPUsmith says "done". If its input ends first, GPUsmith has been killed:
# it then ends all that the run started, and does what the run would have done last.
mark=$1 notice=$2 last=$3 session=0
[ -z "$notice" ] || echo $$ >"$notice"
trap '[ -z "$notice" ] || rm -f "$notice"' EXIT
exec >/dev/null 2>&1
while read -r line; do
    case $line in done) exit ;; stop) last=:; break ;; *) session=$line ;; esac
    # A reader for the step's output. With none, make dies in telling that it deletes a half-written file.
    [ ! -p "/proc/$session/fd/1" ] || command exec 3<"/proc/$session/fd/1"
done

# By session, and by the mark in their environment for those that have left it.
members() {
    grep -lsF "$mark" /proc/[0-9]*/environ | cut -d/ -f3
    # shellcheck disable=SC2002 # awk would stop at a process that has just gone
    cat /proc/[0-9]*/stat | awk -v session="$session" '{ pid = $1; sub(/.*\) /, "") } session > 0 && $4 == session && $1 != "Z" { print pid }'
}
for signal in TERM 0 0 0 0 0 0 KILL KILL KILL; do
    pids=$(members)
    [ -n "$pids" ] || break
    # shellcheck disable=SC2086
    kill -$signal $pids
    # shellcheck disable=SC2086
    kill -CONT $pids
    sleep 0.2
done
eval "$last"
