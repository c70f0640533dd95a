# shellcheck shell=sh source=resources/scripts/common.sh
# Fetches a version that a plain "git fetch" does not bring: a branch that the clone does not track, a pull
# request, a commit on no branch, or one that only another remote has.
folder=$1 ref=$2 first=$3
cd "$folder" || exit 1
remotes="$first $(git remote | grep -vxF "$first")"
unreached=false

has() { git rev-parse -q --verify "$1^{commit}" >/dev/null; }
is_here() { has "$ref" || has "refs/remotes/$first/$ref"; }
is_tracked() { git config --get-all "remote.$first.fetch" | grep -qF -e 'refs/heads/*:' -e "refs/heads/$ref:"; }
fetch() { git fetch --progress --no-recurse-submodules "$@"; }

# fetch_name REMOTE FULL_NAME
fetch_name() {
    case $2 in
    refs/tags/*) fetch "$1" "$2:$2" ;;
    refs/heads/*)
        fetch "$1" "+$2:refs/remotes/$1/$ref" || return
        # The next steps look for a new branch only on the first remote.
        is_here || git -c "remote.$1.fetch=+refs/heads/*:refs/remotes/$1/*" branch --track "$ref" "refs/remotes/$1/$ref"
        ;;
    *) fetch "$1" "+$2:refs/remotes/$ref" ;;
    esac
}

# git fetches only whole hashes. A short one may be that of a ref's tip, or lie in history that is not here.
fetch_commit() {
    for remote in $remotes; do
        whole=$ref
        [ ${#ref} -ge 40 ] || whole=$(git ls-remote "$remote" | grep -i "^$ref" | head -n 1 | cut -f 1)
        [ -n "$whole" ] && fetch "$remote" "$whole" && return
    done
    [ ${#ref} -lt 40 ] || return
    for remote in $remotes; do
        set -- "$remote" "+refs/heads/*:refs/remotes/$remote/*"
        [ "$(git rev-parse --is-shallow-repository)" != true ] || set -- --unshallow "$@"
        fetch "$@" || unreached=true
        has "$ref" && return
    done
}

# Of what is here, only an untracked branch and a pull request can be out of date after the plain fetch.
if has "refs/remotes/$first/$ref"; then
    is_tracked && exit 0
    remotes=$first
elif has "$ref" && { [ "${ref%%/*}" = "$first" ] || ! has "refs/remotes/$ref"; }; then
    exit 0
fi

for remote in $remotes; do
    if found=$(git ls-remote "$remote" "refs/heads/$ref" "refs/tags/$ref" "refs/$ref"); then
        [ -n "$found" ] || continue
        fetch_name "$remote" "$(printf '%s\n' "$found" | head -n 1 | cut -f 2)"
        exit
    fi
    unreached=true
    # Another remote's pull request of the same number must not take the place of the one that is here.
    is_here || continue
    [ "$remote" = "$first" ] || warning network-failure 'The remote could not be reached, so the sources stay as they are.'
    exit 0
done

if printf '%s\n' "$ref" | grep -qiE '^[0-9a-f]{7,64}$'; then fetch_commit; fi
is_here && exit 0
# Then git has given the cause.
! $unreached || exit 1
error no-such-version 'There is no tag, branch or commit “%1” in %2.' "$ref" "$folder"
