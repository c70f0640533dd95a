# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# CMake configures again by itself only if one of its own files has changed. A project that lists folders, reads files or
# runs programs while it is configured may depend on anything in its sources, and on their commit.
build=$1 source=$2
commit=$(git -C "$source" rev-parse HEAD 2>/dev/null)
before=$(cat "$state/commit" 2>/dev/null) || before=$commit
printf '%s\n' "$commit" >"$state/commit"

[ "$commit" != "$before" ] ||
    find -H "$source" \( -name .git -o -samefile "$build" \) -prune -o -newer "$build/CMakeFiles/cmake.check_cache" -print 2>/dev/null |
    grep -q . || exit 0
grep -rqiE --include=CMakeLists.txt --include='*.cmake' --exclude=cmake_install.cmake --exclude-dir=CMakeFiles --exclude-dir=.gpusmith \
    'file *\( *(GLOB|READ|STRINGS|COPY|SHA|MD5)|execute_process|aux_source_directory|EXISTS' "$source" || exit 0
# The build tool then has it configured, with its cache kept.
touch -c "$build/CMakeCache.txt"
