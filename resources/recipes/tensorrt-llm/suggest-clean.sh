# shellcheck shell=sh source=resources/scripts/common.sh
# An incremental build can keep stale objects after a large change of the sources. This says when, and cleans nothing.
source=$1 clean=$2
memory=${state:?}/commit
now=$(git -C "$source" rev-parse HEAD 2>/dev/null) || exit 0
before=$(cat "$memory" 2>/dev/null)
echo "$now" >"$memory"
if [ -z "$before" ] || [ "$before" = "$now" ] || [ "$clean" = ON ]; then exit 0; fi

if ! git -C "$source" merge-base --is-ancestor "$before" "$now" 2>/dev/null; then
    warning stale-cmake-cache 'The sources are on another line of history than at the last build. If this one misbehaves, build with --clean.'
elif ! git -C "$source" diff --quiet "$before" "$now" -- '*CMakeLists.txt' '*.cmake'; then
    warning stale-cmake-cache 'CMake files have changed since the last build. If this one misbehaves, build with --clean.'
fi
