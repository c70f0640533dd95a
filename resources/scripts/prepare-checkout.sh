# shellcheck shell=sh source=resources/scripts/common.sh
# Repairs what an interrupted clone left, and refuses to go on where that would lose the user's work.
folder=$1 ref=$2 url=$3
cd "$folder" || exit 1

# A repository has no index until its files have all been written once.
never_checked_out() { [ -d "$1" ] && [ ! -e "$1/index" ]; }
is_our_clone() { [ "$(git config -f .git/config gpusmith.clone)" = true ]; }

# set_aside GIT_FOLDER WORK_FOLDER: clears the way for a checkout, and deletes no half-written file.
set_aside() {
    echo "Recovering the interrupted clone in $2"
    find "$1" -name '*.lock' -type f -exec rm -f {} +
    aside=$(mktemp -d "$1/interrupted.XXXXXX") &&
        find "$2" -mindepth 1 -maxdepth 1 ! -name .git -exec mv {} "$aside" \;
}

if [ -n "$url" ] && never_checked_out .git; then
    set -e
    if is_our_clone; then set_aside .git .; fi
    git init --quiet
    git config remote.origin.url >/dev/null || git remote add origin "$url"
    git rev-parse -q --verify HEAD >/dev/null && exit
    git config remote.origin.fetch '+refs/heads/*:refs/remotes/origin/*'
    git fetch --progress --tags origin
    git remote set-head origin --auto
    default=$(git symbolic-ref --short refs/remotes/origin/HEAD)
    git show-ref -q --verify "refs/heads/${default#origin/}" || git branch --track "${default#origin/}" "$default"
    git symbolic-ref HEAD "refs/heads/${default#origin/}"
    exit
fi

if is_our_clone && [ -d .git/modules ]; then
    find .git/modules -type d -name objects -prune | while read -r objects; do
        module=${objects%/objects}
        if [ ! -e "$module/HEAD" ] || ! never_checked_out "$module"; then continue; fi
        work=$(git config -f "$module/config" core.worktree)
        if [ -z "$work" ]; then
            rm -rf "$module"
            find . -name .git -type f ! -exec git rev-parse --resolve-git-dir {} \; -exec rm {} \; >/dev/null 2>&1
        else
            set_aside "$module" "$module/$work" && git -C "$module/$work" checkout --quiet HEAD
        fi
    done
fi

# Tags and submodules are checked out on no branch, so a commit made there is lost by moving on.
# shellcheck disable=SC2016
has_own_commit='git reflog -1 --format=%gs | grep -qvE "^(checkout|clone)" && [ -z "$(git for-each-ref --count=1 --contains HEAD refs/remotes refs/tags)" ]'
# shellcheck disable=SC2016
moved=$(git submodule --quiet foreach --recursive '[ "$sha1" = "$(git rev-parse HEAD)" ] || ! { '"$has_own_commit"'; } || echo "$displaypath"')
[ -z "$moved" ] || error local-changes 'The submodule %1 has commits of yours. To build them, use %2 as a folder, with no version.' "$moved" "$folder"

[ -n "$ref" ] || exit 0
[ "$(git rev-parse -q --verify "$ref^{commit}")" != "$(git rev-parse -q --verify HEAD)" ] || exit 0
changed=$(git -c core.quotePath=false status --porcelain --untracked-files=no --ignore-submodules=untracked | cut -c4-)
[ -z "$changed" ] || error local-changes '%1 has local changes, so it will not be switched to %2. Changed: %3' \
    "$folder" "$ref" "$(printf '%s' "$changed" | tr '\n' ' ')"
if [ -z "$(git for-each-ref --count=1 --contains HEAD refs/heads)" ] && eval "$has_own_commit"; then
    error local-changes '%1 has commits of yours on no branch. To build them, use it as a folder, with no version; to switch, first run "git branch NAME" there.' "$folder"
fi
