# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# A build tool notices a changed command, but not a changed compiler. This removes the objects that are stale for that
# reason, and those that hold paths which a portable cache has rewritten.
# The fourth argument names the sources if the project builds in them, and the rest are compilers.
build=$1 source=$(cd "$2" && pwd) mode=$3 in_source=$4 || exit 1
shift 4

find_objects() { find -H "$build" ${in_source:+"$in_source"} -path '*/CMakeFiles/*.dir/*' \( -name '*.o' -o -name '*.gch' -o -name '*.pch' \) "$@"; }

# Those that were named, gcc, which nvcc runs by default, and those that CMake chose.
list_compilers() {
    for name in "$@" gcc; do command -v "$name"; done
    cat "$build"/CMakeFiles/[0-9]*/CMake*Compiler.cmake "${in_source:-$build}"/build/CMakeFiles/[0-9]*/CMake*Compiler.cmake 2>/dev/null |
        sed -nE 's/^set\(CMAKE_[A-Za-z]+(_HOST)?_COMPILER "(\/.*)"\)$/\2/p'
}

# A dry run shows the compiler behind a wrapper, and the flags that environment variables add.
describe() {
    head -c 100000 "$1" && wc -c <"$1"
    with_timeout "$1" --version
    case ${1##*/} in
    *nvcc) with_timeout "$1" --dryrun -E -x cu /dev/null ;;
    *) with_timeout "$1" '-###' -E -x c /dev/null ;;
    esac
} </dev/null 2>&1

# A line "CHECKSUM PATH" for each compiler. They run in parallel, and sort waits for the last.
list_compilers "$@" | sort -u | while IFS= read -r compiler; do
    printf '%s %s\n' "$(cd / && LC_ALL=C describe "$compiler" | grep -avE 'PATH=|tmpxft' | cksum | tr ' ' -)" "$compiler" &
done | sort >"$state/compilers.now"

changed=$(cat "$state/compilers" "$state/compilers.now" 2>/dev/null | sort -u | cut -d ' ' -f 2- | sort | uniq -d | head -n 1)
[ -z "$changed" ] || tell '' '%1 has changed, so everything is compiled again.' "$changed"
# The launcher left architectures out of some objects, and other ones are wanted now.
if [ -e "$state/trimmed" ] && [ "$(cat "$state/trimmed")" != "${GPUSMITH_KEEP:-}" ]; then changed=yes && rm "$state/trimmed"; fi
if [ -n "$changed" ] || { [ "$mode" != portable ] && [ -e "$state/portable" ]; }; then
    find_objects -delete
elif [ "$mode" != portable ] && [ -L "$state/src" ]; then # An earlier release always used the link, and left no marker.
    find_objects -exec grep -lF .gpusmith/src {} + | each rm -f
fi
mv "$state/compilers.now" "$state/compilers" || exit 1
{ # The launcher has ccache hash this file.
    cut -d ' ' -f 1 "$state/compilers" | uniq
    env | grep -E '^(NVCC_|CUDAHOSTCXX=|HIPCC_|HIP_(CLANG|PLATFORM|DEVICE_LIB)|HCC_|ROCM_PATH=)' | sort
} >"$state/compilers.sum"

rm -f "$state/src" "$state/portable"
[ "$mode" = portable ] || exit 0
: >"$state/portable"
# The launcher writes the link's target into depfiles, where these characters would need escapes.
case $source in *[\#\$%:\&]*) ;; *) ln -s "$source" "$state/src" 2>/dev/null || : ;; esac
