# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# A build tool notices a changed command, but not a changed compiler. This removes the objects that are stale for that
# reason, and those that hold paths which a portable cache has rewritten.
# The fourth argument names the sources if the project builds in them, and the rest are compilers.
build=$1 source=$(cd "$2" && pwd) mode=$3 other=${4:-$1} || exit 1
shift 4

find_objects() { find -H "$build" "$other" -path '*/CMakeFiles/*.dir/*' \( -name '*.o' -o -name '*.gch' -o -name '*.pch' \) "$@"; }

# What a compiler says that it would run shows what is behind a wrapper, and the flags that variables add.
describe() {
    head -c 100000 "$1" && wc -c <"$1"
    briefly "$1" --version
    case ${1##*/} in
    *nvcc) briefly "$1" --dryrun -E -x cu /dev/null ;;
    *) briefly "$1" '-###' -E -x c /dev/null ;;
    esac
} </dev/null 2>&1

{
    for name in "$@" gcc; do command -v "$name"; done
    cat "$build"/CMakeFiles/[0-9]*/CMake*Compiler.cmake "$other"/build/CMakeFiles/[0-9]*/CMake*Compiler.cmake 2>/dev/null |
        sed -nE 's/^set\(CMAKE_[A-Za-z]+(_HOST)?_COMPILER "(\/.*)"\)$/\2/p'
} | sort -u | {
    while IFS= read -r compiler; do
        printf '%s %s\n' "$(cd / && LC_ALL=C describe "$compiler" | grep -avE 'PATH=|tmpxft' | cksum | tr ' ' -)" "$compiler" &
    done
    wait
} | sort >"$state/compilers.now"

changed=$(cat "$state/compilers" "$state/compilers.now" 2>/dev/null | sort -u | cut -d ' ' -f 2- | sort | uniq -d | head -n 1)
if [ -n "$changed" ]; then
    tell '' '%1 has changed, so everything is compiled again.' "$changed"
    find_objects -delete
elif [ "$mode" != portable ] && [ -e "$state/portable" ]; then
    find_objects -delete
elif [ "$mode" != portable ] && [ -L "$state/src" ]; then
    # Before there were modes, every cache was portable.
    find_objects -exec grep -lF .gpusmith/src {} + | while IFS= read -r file; do rm -f "$file"; done
fi
mv "$state/compilers.now" "$state/compilers" || exit 1
{
    cut -d ' ' -f 1 "$state/compilers" | uniq
    env | grep -E '^(NVCC_|CUDAHOSTCXX=|HIPCC_|HIP_(CLANG|PLATFORM|DEVICE_LIB)|HCC_|ROCM_PATH=)' | sort
} >"$state/compilers.sum"

rm -f "$state/src" "$state/portable"
[ "$mode" = portable ] || exit 0
: >"$state/portable"
case $source in *[\#\$%:\&]*) ;; *) ln -s "$source" "$state/src" 2>/dev/null || : ;; esac
