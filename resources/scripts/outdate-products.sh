# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# make notices neither a new flag nor a half-written file. This dates such files back, so that it makes them again.
# Nothing is deleted, because the folder may be the user's, and a "clean" target may take more than it should.
which=$1 project=$(cd "$2" && pwd) top=$(cd "$3" && pwd) || exit 1
export LC_ALL=C

in_sources() { find -H "$top" \( -name .git -o -name .gpusmith -o -name site-packages \) -prune -o -type f \( "$@" \) -print; }
programs() { each head -v -c 4 | awk '/^==> / { name = substr($0, 5, length($0) - 8) } /^\177ELF$/ { print name }'; }

all_products() {
    in_sources -name '*.[oa]' -o -name '*.l[oa]' -o -name '*.so' -o -name '*.so.*' -o -name '*.ptx' -o -name '*.cubin' \
        -o -name '*.fatbin' -o -name '*.hsaco'
    in_sources -perm -100 | programs
}

# What the stopped build wrote by a compiler's "-o", and "size" cannot read.
broken_products() {
    in_sources -newer "$state/tree" | awk '
        pass == 1 { for (i = 1; i < NF; i++) if ($i == "-o") { sub(/.*\//, "", $(i + 1)); outputs[$(i + 1)] }; next }
        /\.[oa]$/ || substr($0, match($0, /[^\/]*$/)) in outputs' pass=1 "$state/make.commands" pass=2 - |
        while IFS= read -r file; do size "$file" >/dev/null 2>&1 || printf '%s\n' "$file"; done
}

"${which}_products" | each touch -c -t 197001030000
[ "$which" = broken ] || printf '%s\n' "$project" "$top" >"$state/tree"
