# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# Looks for what CUDA 13 has removed, in files that show no sign of knowing that version.
source=$1 version=$2 built=$3/.gpusmith
[ ! -e "$built/configuration.report" ] || [ -e "$built/unfinished" ] || exit 0 # It has been built.
removed='[.>](clockRate|memoryClockRate|deviceOverlap|kernelExecTimeoutEnabled|computeMode)\>'
removed="$removed"'|\<cudaThread(Synchronize|Exit|SetLimit) *\(|include *[<"]nvToolsExt(Cuda)?\.h'
removed="$removed"'|\<cuCtxCreate *\([^,()]*,[^,()]*,[^,()]*\)|\<cudaMem(PrefetchAsync|Advise) *\(.*[, ](cudaCpuDeviceId|[a-zA-Z_]*[dD]ev(ice)?(_?[iI][dD])?) *[,)]'
aware='(CUDA(RT)?_VERSION|__CUDACC_VER_MAJOR__|CUDA_MAJOR)[^0-9]*(13|12[0-9]{3})|nvtx3/|cudaMemLocation'

cd "$source" || exit 0
found=$(LC_ALL=C with_timeout grep -rlE --include='*.cu' --include='*.cuh' --include='*.[ch]' --include='*.[ch]pp' --include='*.cc' \
    --exclude-dir=.git --exclude-dir=CMakeFiles --exclude-dir=site-packages "$removed" . 2>/dev/null |
    each grep -lE 'cuda[A-Z]|\<cu[A-Z]|nvtx' | each grep -LE "$aware" | each grep -m 1 -nHoE "$removed" | sed 's|^\./||' | sort | head -n 1)
[ -z "$found" ] || warning toolkit-too-new 'The project uses something that CUDA %1 no longer has, and fails if that file is compiled: %2' "$version" "$found"
