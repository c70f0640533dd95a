# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# Asks make what it would do. Leaves its commands, variables, conditions and targets in the state folder, and in make.sh
# the call itself, for the install and the tests. The arguments are the goals, the project's folder, and those for make.
goals=$1 project=$(cd "$2" && pwd) || exit 1
shift 2
export LC_ALL=C STATE="$state"
for list in commands variables targets; do : >"$state/make.$list"; done

quoted() { printf "'%s' " "$(printf '%s' "$1" | sed "s/'/'\\\\''/g")"; }
{ for word in exec make -C "$project" "$@"; do quoted "$word"; done && echo '"$@"'; } >"$state/make.sh"

# With -p, each make prints its data base after its commands. Only a makefile's own variables are kept: others may be secrets.
# shellcheck disable=SC2086
sh "$state/make.sh" -n -k -p $goals 2>"$state/make.errors" | awk '
    function keep(list, line) { print line >(ENVIRON["STATE"] "/make." list) }
    /^# (GNU Make [0-9]|Make data base)/ { in_data_base = 1 }
    /^# Finished Make data base/ { in_data_base = 0; next }
    /^make\[[0-9]+\]: Entering/ { depth++ }
    /^make\[[0-9]+\]: Leaving/ { depth-- }
    !in_data_base { if (sub(/\\$/, "")) held = held $0 " "; else { keep("commands", held $0); held = "" }; next }
    previous ~ /^# makefile/ && /^[A-Za-z_][A-Za-z0-9_]* :*= / { keep("variables", $0) }
    depth <= 0 && previous == "" && /^[A-Za-z0-9_][^ :=%]*::?( |$)/ { sub(/:.*/, ""); keep("targets", $0) }
    { previous = $0 }'
find -H "$project" -maxdepth 3 \( -iname 'makefile*' -o -name GNUmakefile -o -name '*.mk' -o -name '*.mak' -o -iname 'make.*' \) -type f |
    each grep -hE '^ *(else +)?ifn?(eq|def)' >"$state/make.conditions"

# A missing file is no failure here, since a command that was not run might have made it. A makefile that stops itself is one.
grep -qE '^[^ ]+:[0-9]+: \*\*\* |^make: \*\*\* No targets' "$state/make.errors" || exit 0
cat "$state/make.commands" "$state/make.errors" | tail -n 40
exit 1
