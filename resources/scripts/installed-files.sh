# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# For the scripts that keep an installation safe. Their lists have a path on each line, then a tab and its metadata.
# $earlier lives from just before an install until its proof has passed, or until it has been undone.
export LC_ALL=C
state=$(cd "$state" && pwd)
build=${state%/*} earlier=$state/earlier

# find_each EXPRESSION runs find on the paths on its input. The expression is shell code, so it must hold no path.
find_each() { each sh -c "find \"\$@\" $1" sh; }

# Lists those paths on its input that exist. The metadata is "d" for a folder, or else type, size, mtime and link target.
with_metadata() { find_each '-maxdepth 0 \( -type d -printf "%p\td\n" -o -printf "%p\t%y %s %T@ %l\n" \)' || :; }

# No rule says what install-time code installs, so the prefix is searched. In a home folder or /usr, only the usual places.
search_prefix() {
    read -r prefix <"$earlier/prefix"
    case $prefix in
    "${HOME:-}" | "${HOME:-}/.local" | '' | /usr) set -- "$prefix/bin" "$prefix/sbin" "$prefix"/lib* "$prefix/include" "$prefix/etc" ;;
    *) set -- "$prefix" ;;
    esac
    find -H "$@" -samefile "$build" -prune -o -print 2>/dev/null
}

# Lists all that the install rules may touch. With "search", also all that install-time code may.
snapshot() {
    { cat "$earlier/watched" && if [ "${1:-}" ] && [ -s "$earlier/code" ]; then search_prefix; fi; } | sort -u | with_metadata
}

# Spells the path at the start of each line in one way: with no "." or "..", and no slash too many.
clean_paths() {
    awk 'BEGIN { FS = OFS = "\t" } $1 ~ /\/(\/|\.|$)/ {
        gsub(/\/(\.?\/)+/, "/", $1)
        while (sub(/\/[^\/]+\/\.\.(\/|$)/, "/", $1));
        sub(/\/\.?$/, "", $1)
    } 1'
}

# The files that CMake says it installed.
cmake_manifest() { [ ! -e "$build/install_manifest.txt" ] || clean_paths <"$build/install_manifest.txt"; }

# Whether a file or a link still has the content of its copy.
is_as_kept() {
    if [ -L "$earlier/files$1" ] || [ -L "$1" ]; then
        [ "$(readlink "$1")" = "$(readlink "$earlier/files$1")" ]
    else
        cmp -s "$1" "$earlier/files$1"
    fi
}
