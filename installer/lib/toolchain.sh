# shellcheck shell=bash
# Chooses what builds GPUsmith: the system's packages, or a private prefix.
# The prefix is never put on PATH, so that it cannot reach the builds that GPUsmith runs.

# shellcheck source=installer/lib/common.sh
. "${root:?}/installer/lib/common.sh"
# shellcheck source=installer/lib/highlighting.sh
. "$root/installer/lib/highlighting.sh"

system_will_do() {
    local scratch status=0
    have cmake && have ninja || return 1
    scratch=$(mktemp -d)
    cmake -S "$root/installer/probe" -B "$scratch" -G Ninja >/dev/null 2>&1 || status=1
    rm -rf "$scratch"
    return $status
}

# Sets $cmake and the array $toolchain_flags.
# shellcheck disable=SC2034 # both are for the caller
choose_toolchain() {
    local prefix platform highlighting
    if system_will_do; then
        cmake=$(command -v cmake)
        toolchain_flags=()
        return
    fi
    platform=$(uname -m)
    prefix=$(conda_prefix toolchain "$root/installer/toolchain.txt" "sysroot_linux-${platform#x86_}=2.34") || exit
    highlighting=$(highlighting_config "$prefix") || exit
    cmake="$prefix/bin/cmake"
    toolchain_flags=(
        "-DCMAKE_CXX_COMPILER=$prefix/bin/g++"
        "-DCMAKE_CXX_COMPILER_LAUNCHER=$prefix/bin/ccache"
        "-DCMAKE_MAKE_PROGRAM=$prefix/bin/ninja"
        "-DCMAKE_PREFIX_PATH=$prefix"
        "-DKF6SyntaxHighlighting_DIR=$highlighting"
    )
}
