# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# Looks for what CUDA 13 has removed, outside comments and outside conditions on a version or another vendor.
source=$1 version=$2 built=$3/.gpusmith
[ ! -e "$built/configuration.report" ] || [ -e "$built/unfinished" ] || exit 0 # It has been built.
removed='[.>](clockRate|memoryClockRate|deviceOverlap|kernelExecTimeoutEnabled|computeMode)\>'
removed="$removed"'|\<cudaThread(Synchronize|Exit|SetLimit) *\(|include *[<"]nvToolsExt(Cuda)?\.h'
removed="$removed"'|\<cuCtxCreate *\(([^,()]*,){2}[^,()]*\)|\<cudaGraphAddDependencies *\(([^,()]*,){3}[^,()]*\)'
removed="$removed"'|\<cudaMem(PrefetchAsync|Advise) *\(.*[, ](cudaCpuDeviceId|[a-zA-Z_]*[dD]ev(ice)?(_?[iI][dD])?) *[,)]'

# The lines of the files named on its input that are likely compiled, each after its file and number.
live_lines() {
    # shellcheck disable=SC2016
    each awk '
        FNR == 1 { depth = guarded = 0 }
        /^[ \t]*#[ \t]*if/ { depth++ }
        /^[ \t]*#[ \t]*(el)?if/ && !guarded && /VERSION|_VER|MAJOR|HIP|ROCM|MUSA|__has_include|if 0/ { guarded = depth }
        /^[ \t]*#[ \t]*endif/ && depth-- == guarded { guarded = 0 }
        !guarded && !/^[ \t]*(\/\/|\/?\*)/ { sub(/^[ \t]+/, ""); print substr(FILENAME, 3) ":" FNR ": " $0 }'
}

sources_with() {
    with_timeout grep -rlE --include='*.cu' --include='*.cuh' --include='*.[ch]' --include='*.[ch]pp' --include='*.cc' \
        --exclude-dir=.git --exclude-dir=CMakeFiles --exclude-dir=site-packages "$1" . 2>/dev/null | sort
}

# Thrust and CUB need C++17 now. Prints where the top build file asks for less, unless it also knows a later standard.
old_standard() {
    files=$(ls CMakeLists.txt meson.build Makefile makefile GNUmakefile 2>/dev/null)
    standard='(std=(c|gnu)\+\+|CUDA_STANDARD +)'
    printf '%s\n' "$files" | each grep -qE "$standard(17|2[0-9])" || printf '%s\n' "$files" | each grep -nHE "^[^#]*$standard(11|14)"
}

cd "$source" || exit 0
export LC_ALL=C
found=$(sources_with "$removed" | each grep -lE 'cuda[A-Z]|\<cu[A-Z]|nvtx' | live_lines | grep -m 1 -E "$removed" | cut -c 1-200)
if [ -n "$found" ]; then
    warning toolkit-too-new 'The project uses something that CUDA %1 no longer has, and fails if that file is compiled: %2' "$version" "$found"
elif found=$(old_standard | head -n 1 | cut -c 1-200) && [ -n "$found" ] && [ -n "$(sources_with 'include *[<"](thrust|cub)/')" ]; then
    warning toolkit-too-new 'The project uses Thrust or CUB, which need C++17 in CUDA %1, and asks for an older standard: %2' "$version" "$found"
fi
