# shellcheck shell=sh source=resources/scripts/common.sh
# Repairs what an interrupted clone left, and refuses to go on where that would lose the user's work.
folder=$1 ref=$2 url=$3
cd "$folder" || exit 1

cure=$(git rev-parse 2>&1 | grep -o 'git config --global --add safe\.directory .*')
[ -z "$cure" ] || error foreign-checkout '%1 belongs to another user, so git refuses to work in it. If you trust them, run: %2' "$folder" "$cure"
if [ ! -w .git ]; then
    error foreign-checkout 'You may not write in %1, so git cannot fetch or switch there. Use it as a folder, with no version, or clone it into a folder of your own.' "$folder"
fi

# A repository has no index until its files have all been written once.
never_checked_out() { [ -d "$1" ] && [ ! -e "$1/index" ]; }
is_our_clone() { [ "$(git config -f .git/config gpusmith.clone 2>/dev/null)" = true ]; }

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
            set_aside "$module" "$module/$work" && git -C "$module/$work" checkout --quiet HEAD &&
                git -C "$module/$work" rev-parse HEAD >"$module/gpusmith-placed"
        fi
    done
fi

# Notes where each submodule stands that is in step with the project. After the switch, even an interrupted
# one, that tells those which are only behind from those which the user moved.
# shellcheck disable=SC2016
git submodule --quiet foreach --recursive '[ "$sha1" != "$(git rev-parse HEAD)" ] || echo "$sha1" >"$(git rev-parse --git-dir)/gpusmith-placed"'

[ -n "$ref" ] || exit 0
[ "$(git rev-parse -q --verify "$ref^{commit}")" != "$(git rev-parse -q --verify HEAD)" ] || exit 0

# Tags and submodules are checked out on no branch, so a commit made there is lost by moving on. One that no
# ref holds is the user's, unless it was fetched by its hash: then its oldest entry in the reflog is a checkout.
# has_own_commits FOLDER [COMMIT]: that commit, which the project names, counts as fetched if the reflog is silent.
has_own_commits() {
    { [ $# = 1 ] || echo "$2 checkout"; git -C "$1" reflog --format='%H %gs' 2>/dev/null; } |
        awk '{ fetched[$1] = $2 ~ /^(checkout|clone|reset)/ || /: Fast-forward$/ }
            END { for (commit in fetched) if (fetched[commit]) print "^" commit }' |
        git -C "$1" rev-list -1 --ignore-missing --stdin HEAD --not --branches --tags --remotes | grep -q .
}

# shellcheck disable=SC2016
with_commits=$(git submodule --quiet foreach --recursive 'printf "%s %s\n" "$sha1" "$displaypath"' | while read -r named path; do
    ! has_own_commits "$path" "$named" || printf '%s\n' "$path"
done)
[ -z "$with_commits" ] || error local-changes 'The submodule %1 has commits of yours. To build them, use %2 as a folder, with no version.' "$with_commits" "$folder"
changed=$(git -c core.quotePath=false status --porcelain --untracked-files=no --ignore-submodules=untracked | cut -c4-)
[ -z "$changed" ] || error local-changes '%1 has local changes, so it will not be switched to %2. Changed: %3' \
    "$folder" "$ref" "$(printf '%s' "$changed" | tr '\n' ' ')"
if has_own_commits .; then
    error local-changes '%1 has commits of yours on no branch. To build them, use it as a folder, with no version; to switch, first run "git branch NAME" there.' "$folder"
fi
