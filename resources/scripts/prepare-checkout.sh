# shellcheck shell=sh source=resources/scripts/common.sh
# Repairs what an interrupted clone left, and refuses to switch a checkout that has local changes.
folder=$1 ref=$2 is_our_clone=$3
cd "$folder" || exit 1

# A repository has no index until its files have all been written once.
never_checked_out() { [ -d "$1" ] && [ ! -e "$1/index" ]; }
has_no_commits() { ! git --git-dir="$1" rev-parse -q --verify HEAD >/dev/null 2>&1 && [ -z "$(ls "$1/refs/heads" 2>/dev/null)" ]; }

# recover GIT_FOLDER WORK_FOLDER: half-written files are set aside, never deleted.
recover() {
    echo "Recovering the interrupted clone in $2"
    find "$1" -name '*.lock' -type f -exec rm -f {} +
    aside=$(mktemp -d "$1/interrupted.XXXXXX") &&
        find "$2" -mindepth 1 -maxdepth 1 ! -name .git -exec mv {} "$aside" \;
}

if [ -n "$is_our_clone" ] && never_checked_out .git; then
    if has_no_commits .git; then
        echo "Starting the interrupted clone again"
        rm -rf .git
    else
        recover .git .
    fi
    exit
fi

if [ -n "$is_our_clone" ] && [ -d .git/modules ]; then
    find .git/modules -type d -name objects -prune | while read -r objects; do
        module=${objects%/objects}
        if [ ! -e "$module/HEAD" ] || ! never_checked_out "$module"; then continue; fi
        work=$(git config -f "$module/config" core.worktree)
        if [ -z "$work" ]; then
            rm -rf "$module"
            find . -name .git -type f ! -exec git rev-parse --resolve-git-dir {} \; -exec rm {} \; >/dev/null 2>&1
        else
            recover "$module" "$module/$work" && git -C "$module/$work" checkout --quiet HEAD
        fi
    done
fi

[ -n "$ref" ] || exit 0
[ "$(git rev-parse -q --verify "$ref^{commit}")" != "$(git rev-parse -q --verify HEAD)" ] || exit 0
changed=$(git -c core.quotePath=false status --porcelain --untracked-files=no --ignore-submodules=untracked | cut -c4-)
[ -z "$changed" ] || error local-changes '%1 has local changes, so it will not be switched to %2. Changed: %3' \
    "$folder" "$ref" "$(printf '%s' "$changed" | tr '\n' ' ')"
