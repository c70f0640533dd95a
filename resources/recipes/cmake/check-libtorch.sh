# shellcheck shell=sh source=resources/scripts/common.sh
# For a project that asks for Torch: whether the libtorch that CMake will find fits the build.
# Usage: cuda|abi CUDA_VERSION -DNAME=VALUE...
subject=$1 cuda=$2
shift 2

torch_dir='' prefixes=${CMAKE_PREFIX_PATH-} flags=${CXXFLAGS-}
for definition; do
    case $definition in
    -DTorch_DIR=*) torch_dir=${definition#*=} ;;
    -DCMAKE_PREFIX_PATH=*) prefixes=${definition#*=}:$prefixes ;;
    -DCMAKE_CXX_FLAGS=*) flags=${definition#*=} ;;
    esac
done

find_config_folder() {
    { printf '%s\n' "$torch_dir" && printf '%s\n' "$prefixes" | tr ';:' '\n' | sed 'h; s|$|/Torch|p; g; s|$|/share/cmake/Torch|'; } |
        while IFS= read -r folder; do
            [ ! -f "$folder/TorchConfig.cmake" ] || { printf '%s\n' "$folder" && break; }
        done
}
abi_in() { sed -n 's/.*_GLIBCXX_USE_CXX11_ABI=\([0-9]\).*/\1/p' | head -n 1; }

compare_cuda() {
    theirs=$(sed -n "s/^cuda[ :].*= *'\([0-9.]*\).*/\1/p" "$root/version.py" 2>/dev/null)
    [ -n "$theirs" ] && [ -n "$cuda" ] && [ "${theirs%%.*}" != "${cuda%%.*}" ] || return 0
    warning cuda-toolkits-mixed 'This PyTorch was built with CUDA %1, and the build uses CUDA %2.' "$theirs" "$cuda"
    advice 'Choose a CUDA %1 toolkit, or install the PyTorch that was built for this one.' "${theirs%%.*}"
}

compare_abi() {
    ours=$(printf '%s\n' "$flags" | abi_in) theirs=$(abi_in <"$config/TorchConfig.cmake")
    [ -n "$ours" ] && [ -n "$theirs" ] && [ "$ours" != "$theirs" ] || return 0
    warning cxx11-abi-mismatch 'Your flags set _GLIBCXX_USE_CXX11_ABI=%1, and this PyTorch was built with %2.' "$ours" "$theirs"
    advice 'Take it out of the flags.'
}

config=$(find_config_folder)
[ -n "$config" ] || exit 0
root=$(cd -P "$config/../../.." && pwd)
evidence "$root"
"compare_$subject"
