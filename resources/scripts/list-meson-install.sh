# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# Lists the installed files where the proof looks for them. Meson's own log also names folders.
grep -sv '^#' "$1/meson-logs/install-log.txt" | while IFS= read -r file; do
    [ -d "$file" ] || printf '%s\n' "$file"
done >"$1/install_manifest.txt"
