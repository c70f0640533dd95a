# shellcheck shell=sh
# Reads the HIP code in binaries. clang stores that of each source as a "bundle", whose header names its targets.

targets_named() {
    grep -aozE 'hip(v4)?-(amdgcn|spirv64)-amd-amdhsa--?(gfx[0-9a-f]+((-[0-9]+)?-generic)?|amdgcnspirv)' "$@" |
        tr '\0' '\n' | sed 's/.*amdhsa--*//'
}

# A compressed bundle is "CCOB", its version, a header whose length depends on that, and a zstd stream.
targets_in_compressed_bundles() {
    grep -abozE "CCOB[$(printf '\001-\003')]\$" "$1" | tr '\0\1\2\3' '\n123' | while IFS=: read -r offset mark; do
        case $mark in CCOB1) header=20 ;; CCOB2) header=24 ;; *) header=32 ;; esac
        tail -c +$((offset + header + 1)) "$1" | zstd -dcq 2>/dev/null | head -c 8192 | targets_named | grep . || echo unread
    done
}

# For the binaries named on the input: a file, a tab and one of its architectures on each line.
hip_code() {
    each grep -lF hip_fatbin | while IFS= read -r file; do
        { targets_named "$file" && targets_in_compressed_bundles "$file"; } | sort -u | while read -r target; do
            printf '%s\t%s\n' "$file" "$target"
        done
    done
}

# hip_code_runs_on GPU ARCHITECTURE...: generic code is taken to run on its whole generation, and SPIR-V on any GPU.
hip_code_runs_on() {
    gpu=$1
    shift
    for held; do
        case $held in
        "$gpu" | amdgcnspirv) return 0 ;;
        *-generic) case $gpu in "${held%%-*}"*) return 0 ;; esac ;;
        esac
    done
    return 1
}
