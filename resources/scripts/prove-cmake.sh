# shellcheck shell=sh source=resources/scripts/common.sh
# The proof for any CMake project: what it installed loads, and the user's check passes, on the GPU if we can see that.
build=$1 backends=$2 architectures=$3 check=$4 toolkit=$5
require_built "$build/CMakeCache.txt"
build=$(cd "$build" && pwd)
state=$build/.gpusmith

if [ -s "$build/install_manifest.txt" ]; then
    sort "$build/install_manifest.txt"
else
    find "$build" \( -name CMakeFiles -o -name .gpusmith -o -name _deps \) -prune -o -type f -perm -100 -print | sort
fi >"$state/outputs"

# ldd takes a process for each file, so it is not asked again while they and their libraries stay as they were.
files_now() { { echo /etc/ld.so.cache && cat "$state/outputs" "$state/libraries"; } | fingerprints; }
check_loading() {
    rm -f "$state/loaded"
    require_installed <"$state/outputs"
    while IFS= read -r file; do
        case $file in *.so | *.so.*) ;; *) [ -x "$file" ] || continue ;; esac
        if [ -f "$file" ] && [ ! -L "$file" ]; then printf '%s\0' "$file" >&3; fi
    done <"$state/outputs" 3>"$state/loadable"
    # shellcheck disable=SC2016
    LC_ALL=C xargs -0 awk '{ if ($0 ~ /^\177ELF/) print FILENAME; nextfile }' /dev/null <"$state/loadable" >"$state/binaries"
    loaded_libraries <"$state/binaries" >"$state/needed"
    if [ -n "$(missing_libraries <"$state/needed")" ]; then
        while IFS= read -r file; do require_libraries "$file"; done <"$state/binaries"
    fi
    sed -n 's|.* => /|/|p' "$state/needed" >"$state/libraries"
    files_now >"$state/loaded" 2>/dev/null
}
# Where stat knows no -c, there are no stamps.
{ [ -s "$state/loaded" ] && files_now 2>/dev/null | cmp -s - "$state/loaded"; } || check_loading

[ -n "$toolkit" ] || toolkit=$(dirname "$(dirname "$(readlink -f "$(command -v nvcc)")")")
# Builds a library that the CUDA driver loads into the check, and that counts the kernels which ran to their end.
make_witness() {
    cupti=$(find -H "$toolkit/extras/CUPTI" "$toolkit/lib64" "$toolkit/lib" "$toolkit/targets" -maxdepth 3 -name 'libcupti.so*' 2>/dev/null | head -n 1)
    [ -n "$cupti" ] && cc -shared -fPIC -o "$state/witness.so" -I"$toolkit/include" -I"$toolkit/extras/CUPTI/include" \
        -I"${cupti%/*}/../include" -x c - -x none "$cupti" -Wl,-rpath,"${cupti%/*}" <<'END_OF_WITNESS'
#include <cupti.h>
#include <stdio.h>
#include <stdlib.h>
static void provide(uint8_t **buffer, size_t *size, size_t *most) { *buffer = malloc(*size = 1 << 20), *most = 0; }
static void count(CUcontext context, uint32_t stream, uint8_t *buffer, size_t size, size_t used)
{
    long kernels = 0;
    for (CUpti_Activity *record = NULL; cuptiActivityGetNextRecord(buffer, used, &record) == CUPTI_SUCCESS;)
        kernels += record->kind == CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL;
    FILE *tally = fopen(getenv("GPUSMITH_KERNELS"), "a");
    if (tally)
        fprintf(tally, "%ld\n", kernels), fclose(tally);
    free(buffer);
}
static void flush(void) { cuptiActivityFlushAll(0); }
int InitializeInjection(void)
{
    cuptiActivityRegisterCallbacks(provide, count);
    cuptiActivityEnable(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL);
    return atexit(flush) == 0;
}
END_OF_WITNESS
}

# The program that the check runs is likely the one that matters, so it comes first.
for is_checked in yes no; do
    grep -vE '\.so(\.|$)' "$state/binaries" | while IFS= read -r file; do
        case $check in *"${file##*/}"*) named=yes ;; *) named=no ;; esac
        [ $named != $is_checked ] || program "$file"
    done
done

usable='' watching=''
for backend in $(words "$backends"); do
    if has_usable_gpu "$backend"; then usable=${usable:-$backend}; fi # CUDA, if at all, comes first.
    # check-device-code has read it, and compared it with what was asked for. The GPU here may be another.
    code=$(cut -f 2 "$state/device-code/$backend.code" 2>/dev/null | sort -u | xargs)
    case $code in *unread*) code='' ;; esac
    [ -z "$code" ] || evidence "Device code: $code"
    [ "$backend" != cuda ] || require_code_for_gpu "${code:-$architectures}"
done

if [ -n "$check" ]; then
    : >"$state/kernels"
    if [ "$usable" = cuda ] && make_witness; then
        watching=yes
        export CUDA_INJECTION64_PATH="$state/witness.so" GPUSMITH_KERNELS="$state/kernels"
    fi
    (cd "$build" && sh -c "$check") || error check-failed 'Your check command failed, with exit code %1.' "$?"
    kernels=$(awk '{ sum += $1 } END { print sum + 0 }' "$state/kernels")
    [ "$kernels" -eq 0 ] || verified 'Your check command passed. Kernels that it ran on the GPU: %1.' "$kernels"
fi

[ "$backends" != cpu ] || built 'This build is for the CPU, so there is no GPU work to verify.'
[ -n "$usable" ] || verify_elsewhere "$backends"
if [ -z "$check" ]; then
    advice 'Give a check command that runs the program on the GPU, and verify again.'
    built 'Nothing was run, because GPUsmith does not know how this project is used.'
elif [ -n "$watching" ]; then
    advice 'Give a check command that runs the program on the GPU, and verify again.'
    built 'Your check command passed, but it was not seen to run anything on the GPU.'
fi
advice 'Watch the load of the GPU while the program runs.'
built 'Your check command passed. Whether it used the GPU can be seen only for CUDA, with a toolkit that has CUPTI.'
