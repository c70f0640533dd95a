# shellcheck shell=sh source=resources/scripts/common.sh
# Asks the installed llama.cpp which devices it can use. A listed GPU has done no work yet, so it is not "verified".
prefix=$1 backends=$2 architectures=$3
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
advice 'Run a model with "-ngl 99 -v": the lines "model buffer size" must name the GPU, not the CPU.'
built 'The program lists the GPU, but no model has run on it yet.'
