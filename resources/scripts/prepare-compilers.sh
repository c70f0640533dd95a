# shellcheck shell=sh disable=SC2154 # common.sh sets state and report_file.
# Throws away what an interrupted build left half written, and sets up the launcher that stands before each compiler.
# Only a folder that held nothing of anyone else's may later be deleted as a whole.
[ "$(ls -A "$1")" != .gpusmith ] || : >"$state/ours"
build=$(cd "$1" && pwd -P) source=$(cd "$2" && pwd) || exit 1

if [ -s "$state/writing" ]; then
    awk '{ open[substr($0, 2)] = /^\+/ } END { for (file in open) if (open[file]) print file }' "$state/writing" |
        while IFS= read -r file; do rm -f "$file"; done
fi
: >"$state/writing"
: >"$state/cache.log"
# make goes by times alone, and ar writes an empty archive before it fills it.
if [ -e "$state/unfinished" ] && [ -e "$build/CMakeFiles/Makefile2" ]; then
    find "$build" -name cmake_clean_target.cmake | while IFS= read -r file; do
        (cd "${file%/CMakeFiles/*}" && cmake -P "$file")
    done
fi

# What changes a compiler's output and is on no command line.
{
    env | grep -E '^(NVCC_|CUDAHOSTCXX=|HIPCC_|HIP_(CLANG|PLATFORM|DEVICE_LIB)|HCC_|ROCM_PATH=)' | sort
    gcc --version
    printf '%s\n' "$3"
} >"$state/hidden-inputs" 2>/dev/null
grep -E -m 2 '^(model name|flags|Features|CPU part)' /proc/cpuinfo >"$state/processor" 2>/dev/null

rm -f "$state/src"
case $source in *[\#\$%:\&]*) ;; *) ln -s "$source" "$state/src" 2>/dev/null ;; esac
cache=$(command -v ccache)
printf '%s\n' "$build" "$source" "$cache" >"$state/launcher.settings"
[ -z "$cache" ] || ccache --print-stats 2>/dev/null | grep '^cleanups_performed' >"$state/cleanups"
cat >"$state/gpusmith-launch" <<'END_OF_LAUNCHER' && chmod +x "$state/gpusmith-launch"
@launcher.sh@
END_OF_LAUNCHER
