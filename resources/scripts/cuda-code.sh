# shellcheck shell=sh disable=SC2154 # Part of check-device-code.sh, which sets build and work.
# Reads the CUDA code in binaries.

# A line for each fat binary in the files named on the input, as fat-binaries.cmake prints it.
fat_binaries() {
    cat >"$work/fat-binaries.cmake" <<'END_OF_CMAKE'
@fat-binaries.cmake@
END_OF_CMAKE
    each grep -aboHzF "$(printf '\120\355\125\272\001')" | tr '\0' '\n' |
        sed -E 's/(.*):([0-9]+):.....$/describe([===[\1]===] \2)/' >>"$work/fat-binaries.cmake"
    cmake=$(command -v cmake || cmake_cache_value "$build" CMAKE_COMMAND 2>/dev/null)
    { { [ -n "$cmake" ] && "$cmake" -P "$work/fat-binaries.cmake"; } || printf '%s\tkernels\tunread\n' "$build"; } | sed 's/^-- //'
}

# When nvcc links, it adds a fat binary for an architecture of its own, even to a program that has no CUDA source.
linked_by_nvcc() { each grep -lF "$(printf '\261CbF\002')"; }

# For the binaries named on the input: a file, a tab and one of its architectures on each line.
# Sources without kernels count only in a file that has no kernels at all, and what nvcc's linking added never does.
cuda_code() {
    fat_binaries >"$work/fat-binaries"
    awk -F '\t' '$2 == "empty" && !seen[$1]++ { print $1 }' "$work/fat-binaries" | linked_by_nvcc >"$work/linked-by-nvcc"
    awk -F '\t' '
        pass == 1 { has_addition[$0] = 1 }
        pass == 2 && $2 == "kernels" { has_kernels[$1] = 1 }
        pass == 3 {
            if ($2 == "empty" && has_kernels[$1]) next
            if ($2 == "empty" && has_addition[$1] && $3 !~ /virtual/) { has_addition[$1] = 0; next }
            for (i = split($3, architecture, " "); i > 0; i--) print $1 "\t" architecture[i]
        }' pass=1 "$work/linked-by-nvcc" pass=2 "$work/fat-binaries" pass=3 "$work/fat-binaries"
}
