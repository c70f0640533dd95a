# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# Before a package goes into a virtual environment that GPUsmith made. pip replaces files and never writes to them, so
# hard links will do as a backup.
earlier=$state/earlier backup=$1.gpusmith-earlier
{ [ -e "$1/.gpusmith/ours" ] || [ -e "$1/.gpusmith-works" ]; } && [ ! -e "$earlier/venv" ] || exit 0
[ -e "$earlier/kept" ] || rm -rf "$earlier"
rm -rf "$backup" && mkdir -p "$earlier" || exit 1
cp -al "$1" "$backup" 2>/dev/null || { rm -rf "$backup" && cp -pR "$1" "$backup"; } || exit 1
printf '%s\n' "$1" >"$earlier/venv" && : >"$earlier/kept"
