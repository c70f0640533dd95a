# shellcheck shell=sh disable=SC2154 # common.sh sets state and report_file.
# CMake exits with 0 even when a project overrides what it was asked for. This compares the two.
build=$1 backends=$2 architectures=$3
shift 3

# A folder that passed without a word, and has not been configured since, needs no second look.
passed=$state/configuration.passed
[ ! -e "$passed" ] || [ -n "$(find "$build/CMakeCache.txt" "$build/CMakeFiles/cmake.check_cache" -newer "$passed" 2>&1)" ] || exit 0
rm -f "$passed"

# FetchContent's sub-builds only download.
generated() { grep -rhoE --exclude-dir='*-subbuild' --include='*.ninja' --include=flags.make --include=build.make --include=link.txt -e "$1" "$build"; }

meaning() {
    case $(printf '%s' "$1" | tr '[:lower:]' '[:upper:]') in
    1 | ON | YES | Y | TRUE) echo ON ;;
    0 | OFF | NO | N | FALSE | '') echo OFF ;;
    *) printf '%s\n' "$1" | sed -n "s/^'\(.*\)'\$/\1/; s/[ /]*\$//; s|^[./]*/||; 1p" ;;
    esac
}

for definition; do
    name=${definition%%=*} asked=${definition#*=}
    actual=$(cmake_cache_value "$build" "${name%%:*}")
    wanted=$(meaning "$asked")
    # CMake completes a path, and a project may add to a list or to flags. All else must be as asked.
    case $name:$(meaning "$actual") in
    "$name:$wanted" | *"/$wanted" | *[:\;]"$wanted;"* | *";$wanted" | *FLAGS*:*"$wanted"*) continue ;;
    *FLAGS*) [ -n "$asked" ] || continue ;;
    esac
    case $name in
    CMAKE_*) warning option-overridden 'The project changed %1 from "%2" to "%3".' "$name" "$asked" "$actual" ;;
    *) error option-overridden 'The project changed %1 from "%2" to "%3", so the build would not be the one asked for.' "$name" "$asked" "$actual" ;;
    esac
done

# A project can also override the architectures outside the cache, which only its compile lines show.
compiled=$(generated 'code=\[?[a-z0-9_,]+' | grep -oE '(sm|compute)_[0-9]+[af]?' |
    sed 's/^sm_\(.*\)/\1-real/; s/^compute_\(.*\)/\1-virtual/' | sort -u | xargs)
for architecture in $(words "$architectures"); do
    number=${architecture%%[!0-9]*}
    if [ -z "$number" ] || [ -z "$compiled" ] || printf ' %s' "$compiled" | grep -q " ${number}[af-]"; then continue; fi
    # shellcheck disable=SC2086
    cuda_code_runs_on "$number" $compiled ||
        error no-kernel-image 'The project ignores the architecture %1 and compiles for %2, which that GPU cannot run.' "$number" "$compiled"
    warning option-overridden 'The project ignores the architecture %1 and compiles for %2.' "$number" "$compiled"
done

# A project that opens the GPU's library at run time links nothing, but its sources name that library.
may_open_library() {
    case $1 in
    cuda) library='lib(cuda|cudart|cublas|nvrtc)\.so|"cuInit"' ;;
    hip) library='libamdhip64\.so|"hipInit"' ;;
    *) library="lib$1\.so" ;;
    esac
    grep -rqsE --include='*.[ch]' --include='*.[ch]pp' --include='*.cc' --include='*.cxx' "$library" "$(cmake_cache_value "$build" CMAKE_HOME_DIRECTORY)"
}

for backend in $(words "$backends"); do
    case $backend in
    cuda) sign='CUDA_COMPILER|compile CUDA|bin/nvcc|(lib|-l)(cuda|cudart|cublas|nvrtc)[._ ]|_generated_.*\.cu\.o' ;;
    hip) sign='HIP_COMPILER|compile HIP|hipcc|amdhip64|offload-arch' ;;
    vulkan) sign='(lib|-l)vulkan|glslc|glslang|volk' ;;
    metal) sign='framework Metal' ;;
    *) continue ;;
    esac
    # What an ExternalProject will do cannot be seen yet.
    [ -z "$(generated "$sign|-stamp/" | head -n 1)" ] || continue
    switches=$(grep -iE "^([A-Z0-9_]*_)?($backend|gpu):BOOL=(OFF|0|FALSE|NO)\$" "$build/CMakeCache.txt" | sed 's/:.*/=ON/' | xargs)
    # check-device-code has the last word. Stopping here only saves the wait for it.
    complain=warning
    if { [ -n "$switches" ] || has_usable_gpu "$backend"; } && ! may_open_library "$backend"; then complain=error; fi
    if [ -n "$switches" ]; then
        $complain backend-not-enabled 'With these options the project builds nothing for %1. Set its own option: %2' "$backend" "$switches"
    else
        $complain backend-not-enabled 'With these options the project builds nothing for %1.' "$backend"
    fi
done
[ -s "$report_file" ] || : >"$passed"
