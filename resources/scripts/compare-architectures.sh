# shellcheck shell=sh disable=SC2154 # Part of check-device-code.sh, which sets work, backend, architectures and guessed.
# Compares the architectures that each file holds, from BACKEND.code, with those that were asked for.

# Each distinct set of architectures, a tab and the first file that holds it, so that a problem is reported once.
kinds_of_file() {
    awk -F '\t' '{ held[$1] = held[$1] " " $2 } END { for (file in held) print substr(held[file], 2) "\t" file }' "$work/$backend.code" |
        sort | awk -F '\t' '!seen[$1]++'
}

# Without what follows the name, as in 90a-real or gfx90a:xnack+.
asked_architectures() {
    case $backend in cuda) name='^[0-9]+' ;; *) name='^gfx[0-9a-f]+' ;; esac
    printf '%s\n' "$architectures" | tr ';' '\n' | grep -oE "$name"
}

# compare_file FILE CODE: the code is a list of architectures, with "unread" for a part that could not be read.
compare_file() {
    missing='' older=''
    for asked in $(asked_architectures); do
        if [ "$backend" = cuda ] && has_cuda_code_for "$asked" "$2"; then continue; fi
        # shellcheck disable=SC2086
        if ! "${backend}_code_runs_on" "$asked" $2; then
            missing="$missing $asked"
        elif [ "$backend" = cuda ]; then
            older="$older $asked"
        fi
    done
    if [ -n "$missing" ]; then
        case $backend:$2 in
        *unread*) warning device-code-unread 'The device code in %1 could not be read, so its architectures were not checked.' "$1" ;;
        cuda:*) $complain no-kernel-image '%1 holds code for %2, which a GPU of the architecture %3 cannot run.' "$1" "$2" "${missing# }" ;;
        hip:*) $complain unsupported-gfx '%1 holds code for %2, which a GPU of the architecture %3 cannot run.' "$1" "$2" "${missing# }" ;;
        esac
    elif [ -n "$older" ] && ! contains "$guessed" "$backend"; then
        warning option-overridden '%1 holds no code made for the architecture %3. That GPU will run the code for %2.' "$1" "$2" "${older# }"
    fi
}

# compare_architectures error|warning
compare_architectures() {
    if contains "$guessed" "$backend"; then complain=warning; else complain=$1; fi
    kinds_of_file >"$work/kinds"
    while IFS=$(printf '\t') read -r code file; do compare_file "$file" "$code"; done <"$work/kinds"
}
