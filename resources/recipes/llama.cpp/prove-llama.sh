# shellcheck shell=sh source=resources/scripts/common.sh
# Asks the installed llama.cpp which devices it can use, runs a model if there is one, and times the GPU against the CPU.
prefix=$1 backends=$2 architectures=$3 model=$4
require_built "$prefix"
prefix=$(cd "$prefix" && pwd)

lister=''
for name in llama-cli llama-server; do
    [ -x "$prefix/bin/$name" ] || continue
    require_libraries "$prefix/bin/$name"
    program "$prefix/bin/$name"
    lister=${lister:-$prefix/bin/$name}
done
[ -n "$lister" ] || built 'These options build neither llama-cli nor llama-server, so there is nothing to ask for its devices.'

# From the root folder, because llama.cpp also loads back ends from the current one.
listing=$(cd / && cleanly "$lister" --list-devices 2>&1)
status=$?
printf '%s\n' "$listing"

listed=''
for backend in $(words "$backends"); do
    case $backend in
    cuda) device='CUDA[0-9]+' ;;
    hip) device='ROCm[0-9]+' ;;
    vulkan) device='Vulkan[0-9]+' ;;
    metal) device='MTL[0-9]+|Metal' ;;
    *) continue ;;
    esac
    lines=$(printf '%s\n' "$listing" | grep -E "^ +($device): " | grep -v llvmpipe | sed 's/^ *//')
    if [ -n "$lines" ]; then
        listed=yes
        printf '%s\n' "$lines" | while IFS= read -r line; do record evidence "$line"; done
        [ "$backend" != cuda ] || require_code_for_gpu "$architectures"
    elif has_usable_gpu "$backend"; then
        error gpu-not-used 'This machine has a GPU for %1, but the program that was built does not list it.' "$backend"
    fi
done

case $status:$listing in
0:* | *libcuda.so*) ;;
*) error check-failed '%1 --list-devices failed, with exit code %2.' "$lister" "$status" ;;
esac
[ "$backends" != cpu ] || built 'This build is for the CPU, so there is no GPU work to verify.'
[ -n "$listed" ] || verify_elsewhere "$backends"
if [ -z "$model" ] || [ ! -x "$prefix/bin/llama-cli" ]; then
    advice 'Name a model among the options (MODEL), or let a small one be downloaded (DOWNLOAD_MODEL), and verify again.'
    built 'The program lists the GPU, but no model has run on it yet.'
fi

log=$(cd "${state:?}" && pwd)/model.log
case $model in \~/*) model=$HOME${model#?} ;; esac
if [ -f "$model" ]; then
    model=$(cd "$(dirname "$model")" && pwd)/${model##*/}
    set -- -m "$model"
else
    case $model in /* | ./* | *.gguf) error check-failed 'There is no model file %1.' "$model" ;; esac
    set -- -hf "$model"
fi
cd / || exit 1
"$prefix/bin/llama-cli" "$@" -ngl 99 -c 512 -n 16 -p Hello -st -v </dev/null >"$log" 2>&1 || {
    tail -n 20 "$log"
    error check-failed 'llama-cli could not run the model. Its output is in %1.' "$log"
}
# Only from the last time that the model is loaded: before that it tries what fits, and allocates nothing.
awk '/loaded meta data/ { kept = "" } /(model|KV|compute) buffer size|memory.breakdown/ { kept = kept $0 "\n" } END { printf "%s", kept }' "$log" |
    sed -E 's/^([0-9.]+ [A-Z] )?[a-z_]+: +//' | awk '!seen[$0]++' |
    while IFS= read -r line; do evidence "$line"; done
on_gpu() { grep -E "(CUDA|ROCm|Vulkan|MTL)[0-9]+[A-Za-z_]* +$1 buffer size|Metal[A-Za-z_]* +$1 buffer size" "$log" | grep -qv '= *0.00 MiB'; }
on_gpu model || error gpu-not-used 'The model ran, but its weights stayed on the CPU.'
on_gpu KV || warning gpu-not-used 'The weights are on the GPU, but no KV cache was seen there.'

[ -f "$model" ] || model=$(sed -n 's/.*loaded meta data .* from \(.*\) (version .*/\1/p' "$log" | head -n 1)
# Prints the speeds of reading a prompt and of generating.
speeds() { "$prefix/bin/llama-bench" -m "$model" -p 512 -n 128 -r 3 -o json "$@" 2>/dev/null | sed -n 's/.*"avg_ts": *\([0-9.]*\).*/\1/p' | xargs; }
if [ -x "$prefix/bin/llama-bench" ]; then
    echo "Timing the CPU against the GPU"
    # With -ngl 0 alone, large batches still go to the GPU; older versions do not have -dev.
    cpu=$(speeds -ngl 0 -dev none)
    # shellcheck disable=SC2046,SC2086
    set -- ${cpu:-$(speeds -ngl 0)} $(speeds -ngl 99)
    if [ $# -eq 4 ]; then
        record speed 'Reading a prompt' "$1" "$3" 'tokens per second'
        record speed 'Generating' "$2" "$4" 'tokens per second'
        echo "Tokens per second, CPU and GPU: prompt $1 and $3, generation $2 and $4"
    else
        warning check-failed 'llama-bench gave no result, so there is no comparison with the CPU.'
    fi
fi
verified 'A model generated text with its weights on the GPU.'
