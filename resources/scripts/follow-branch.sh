# shellcheck shell=sh source=resources/scripts/common.sh
# Deals with a branch that cannot be fast-forwarded. The arguments after the folder are options for git.
folder=$1
shift
cd "$folder" || exit 1
branch=$(git symbolic-ref --short HEAD) && upstream=$(git "$@" rev-parse --symbolic-full-name '@{upstream}') || exit 1
git merge-base --is-ancestor HEAD "$upstream" && exit 0
name=${upstream#refs/*/}

# If the remote's branch once stood where this one does, this one has no commits of the user's.
if [ "$(git merge-base --fork-point "$upstream" HEAD)" != "$(git rev-parse HEAD)" ]; then
    git merge-base --is-ancestor "$upstream" HEAD && exit 0
    error local-changes 'The branch %1 has commits of yours, and %2 has moved another way. Merge or rebase them, or use %3 as a folder, with no version.' "$branch" "$name" "$folder"
fi

if [ "$(git config --local gpusmith.clone)" = true ]; then
    echo "Following $name, which was force-pushed. The branch was at $(git rev-parse HEAD)."
    # Unlike a reset, this stops at a changed or ignored file that is in the way.
    exec git checkout --progress --no-overwrite-ignore --no-recurse-submodules -B "$branch" "$(git rev-parse "$upstream")" --
fi
complain=error
! git merge-base --is-ancestor "$upstream" HEAD || complain=warning
$complain rewritten-branch '%1 was force-pushed, or fetched without its history, and GPUsmith never resets a checkout of yours. To follow it, run "git reset --keep %1" in %2.' "$name" "$folder"
