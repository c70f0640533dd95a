# shellcheck shell=sh disable=SC2154,SC2016 # Part of prove-project.sh, which sets build and state.
# A project's own tests, by whichever build system has left its files.

# Shell code that runs them; nothing if there are none.
test_command() {
    if [ -e "$state/make.targets" ]; then
        grep -xE 'check|tests?' "$state/make.targets" | sed 's/^/sh "$GPUSMITH_STATE\/make.sh" /; q'
    elif [ -e "$build/meson-info" ]; then
        ! grep -q '"name"' "$build/meson-info/intro-tests.json" || echo 'meson test --no-rebuild --print-errorlogs'
    elif [ -e "$build/CTestTestfile.cmake" ]; then
        ! grep -rqE --include=CTestTestfile.cmake '^ *(add_test|include) *\(' "$build" || echo 'ctest --output-on-failure'
    fi
}

# Prints "PASSED FAILED" from the output of ctest, Meson or Automake. Nothing for any other.
count_tests() {
    awk '
        /^[0-9]+% tests passed.* out of [0-9]+/ { bad = $4 + 0; failed += bad; passed += $NF - bad; seen = 1 }
        /^\t *[0-9]+ - .* \(Skipped\)/ { passed-- }
        /^No tests were found/ { seen = 1 }
        /^(Ok|Expected Fail|# PASS|# XFAIL): +[0-9]+ *$/ { passed += $NF; seen = 1 }
        /^(Fail|Timeout|Unexpected Pass|# FAIL|# ERROR|# XPASS): +[0-9]+ *$/ { failed += $NF; seen = 1 }
        END { if (seen) print passed + 0, failed + 0 }'
}

run_tests() {
    [ -n "$tests" ] || error no-tests 'The project has no tests with these options. One of them may turn the tests on.'
    { (cd "$work_folder" && GPUSMITH_STATE=$state sh -c "$tests" 2>&1); echo $? >"$state/tests.status"; } | tee "$state/tests.log"
    # shellcheck disable=SC2046
    set -- $(count_tests <"$state/tests.log")
    if [ "$(cat "$state/tests.status")" != 0 ]; then
        [ "${2:-0}" -eq 0 ] || error tests-failed 'Of the tests of the project, %1 failed and %2 passed.' "$2" "$1"
        error tests-failed 'The tests of the project failed, with exit code %1.' "$(cat "$state/tests.status")"
    fi
    [ "${1:-1}" -gt 0 ] || error no-tests 'No test of the project ran. One of its options may turn the tests on.'
    [ $# -eq 0 ] || evidence "Tests: $1 passed, $2 failed"
}
