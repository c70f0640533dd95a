# shellcheck shell=sh disable=SC2154 # Part of check-device-code.sh, which sets work and vendors_libraries.
# Tells whether binaries call a GPU library. Being linked to one is not enough, since nvcc and hipcc do that unasked.

imports() { { nm -u "$1" && nm -Du "$1"; } 2>/dev/null | grep -qE "^ +[Uw] ($2)"; }

# A library that is opened at run time is named among the constants.
has_constant() { readelf -p .rodata -p .rodata.str1.1 -p .rodata.str1.8 "$1" 2>/dev/null | grep -qE "$2"; }

# The static CUDA runtime opens the driver, so a file that holds it always has that constant.
has_static_runtime() { nm "$1" 2>/dev/null | grep -q ' [Tt] __cudaRegisterFatBinary$'; }
calls_static_runtime() {
    objdump -d "$1" | awk '
        />:$/ { in_runtime = $2 ~ /^<(__|lib)?cuda/ }
        !in_runtime && /\t.*<(cuda[A-Z][A-Za-z0-9_]*|dlopen@plt)>$/ { found = 1; exit }
        END { exit !found }'
}

calls_gpu_library() {
    if imports "$1" "$functions|GOMP_offload_|__tgt_"; then # The last two are OpenMP's offloading.
        return 0
    elif has_static_runtime "$1"; then
        calls_static_runtime "$1"
    else
        has_constant "$1" "$constants"
    fi
}

# first_caller BACKEND: the first that does, of the binaries named on the input and the libraries that they load.
first_caller() {
    case $1 in
    cuda)
        functions='cu(da)?[A-Z]|cu(blas|dnn|fft|rand|solver|sparse|tensor|pti)|nccl|npp[A-Zis]|nv(rtc|JitLink|jpeg|ml)'
        constants='lib(cuda|cudart|cublas|cublasLt|cudnn|cufft|curand|cusolver|cusparse|nccl|nvrtc|nvidia-ml)\.so|\<cuInit$'
        ;;
    hip)
        functions='hip(rtc|blas|fft|rand|solver|sparse)?[A-Z]|roc(blas|fft|rand|solver|sparse)_|miopen|nccl|hsa_|rsmi_'
        constants='lib(amdhip64|hiprtc|hsa-runtime64|(hip|roc)(blas|fft|rand|solver|sparse)|MIOpen|rccl)\.so|\<hipInit$'
        ;;
    vulkan) functions='vk[A-Z]' constants='libvulkan\.so|\<vkGetInstanceProcAddr$' ;;
    esac
    cat >"$work/own"
    {
        cat "$work/own"
        grep -v '\.[oa]$' "$work/own" | loaded_libraries | sed -n 's|.* => /|/|p' | grep -vE "$vendors_libraries"
    } | while IFS= read -r file; do
        if calls_gpu_library "$file"; then printf '%s\n' "$file" && break; fi
    done
}
