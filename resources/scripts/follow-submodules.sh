# shellcheck shell=sh source=resources/scripts/common.sh
# Brings the submodules to the version's addresses and commits, but for what the user has changed in them.
# The second argument holds options for git.
folder=$1 options=$2
cd "$folder" || exit 1
tab=$(printf '\t')

# The name and the path of each submodule, with a tab between.
submodules() {
    git config -z -f .gitmodules --get-regexp '^submodule\..*\.path$' 2>/dev/null | tr '\n\0' '\t\n' |
        awk -F '\t' '{ print substr($1, 11, length($1) - 15) FS $2 }'
}

default_remote() { git -C "$1" config "branch.$(git -C "$1" symbolic-ref -q --short HEAD).remote" || echo origin; }

# An address as git may have saved it: a relative one starts from the branch's remote, or from origin.
resolved() {
    case $1 in ./* | ../*) ;; *) printf '%s\n' "$1" && return ;; esac
    for remote in $(default_remote . | grep -vx origin) origin; do
        base=$(git config "remote.$remote.url" || pwd -P) rest=$1
        base=${base%/}
        while case $rest in ../*) base=${base%/*} ;; ./*) ;; *) false ;; esac; do rest=${rest#*/}; done
        printf '%s\n' "$base/${rest%/}"
    done
}

# The addresses that the project gave this submodule in any version that was checked out here.
given_addresses() {
    { echo HEAD && git reflog --format=%H; } | sed 's/$/:.gitmodules/' | git cat-file --batch-check |
        awk '$2 == "blob" && !seen[$1]++ { print $1 }' | while read -r blob; do
        resolved "$(git config --blob "$blob" "submodule.$1.url")"
    done
}

# follow_address NAME PATH: any other address is the user's fork or mirror.
follow_address() {
    saved=$(git config "submodule.$1.url") || return 0
    used=$saved
    [ ! -e "$2/.git" ] || used=$(git -C "$2" config "remote.$(default_remote "$2").url")
    wanted=$(resolved "$(git config -f .gitmodules "submodule.$1.url")")
    [ "$saved" != "$wanted" ] || [ "$used" != "$wanted" ] || return 0
    given=$(given_addresses "$1")
    for address in "$saved" "$used"; do
        printf '%s\n' "$given" | grep -qxF -- "$address" || return 0
    done
    git --literal-pathspecs submodule sync -- "$2"
}

# Neither where the project names it, nor where prepare-checkout found it in step before the switch.
was_moved() {
    [ -e "$1/.git" ] && at=$(git -C "$1" rev-parse -q --verify HEAD) || return
    [ "$at" != "$(git rev-parse -q --verify ":0:$1" || echo "$at")" ] || return
    module=$(git -C "$1" rev-parse --absolute-git-dir)
    [ -e "$module/index" ] && [ "$at" != "$(cat "$module/gpusmith-placed" 2>/dev/null)" ]
}

# follow PREFIX updates the submodules of this folder and theirs in turn, and prints those that it leaves.
follow() (
    prefix=$1
    set --
    while IFS=$tab read -r name path; do
        [ -n "$path" ] || continue
        follow_address "$name" "$path" >&2
        if was_moved "$path"; then
            printf '%s\n' "$prefix$path"
            set -- "$@" ":(exclude,literal)$path"
        fi
    done <<END
$(submodules)
END
    # shellcheck disable=SC2086
    git -c submodule.recurse=false $options submodule update --init --progress -- "$@" >&2 </dev/null || exit 1
    submodules | while IFS=$tab read -r name path; do
        if [ ! -e "$path/.git" ] || [ ! -e "$path/.gitmodules" ] || was_moved "$path"; then continue; fi
        (cd "./$path" && follow "$prefix$path/") || exit 1
    done
)

moved=$(follow '') || exit 1
# shellcheck disable=SC2016
git submodule --quiet foreach --recursive 'rm -f "$(git rev-parse --git-dir)/gpusmith-placed"'
[ -z "$moved" ] || warning local-changes 'Submodules that were moved, or have commits of yours, are built as they are: %1. To put them back, run "git submodule update --recursive" in %2.' \
    "$(printf '%s' "$moved" | tr '\n' ' ')" "$folder"
