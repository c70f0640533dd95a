# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# Puts back what was there before the install. The disk may be full, so this deletes first and writes no list.
# With "search" it comes straight after the install; later, a new file in the prefix may well be the user's.
@installed-files.sh@
[ -e "$earlier/kept" ] && cd "$earlier" || exit 0
: >"$state/unfinished"
copies() { find files ! -type d 2>/dev/null | sed 's/^files//'; }

lost=''
if [ -e before ]; then
    lost=$({ copies && cat after 2>/dev/null; } | awk -F '\t' 'FILENAME == "before" { was[$1] = $2; next } NF == 1 { copied[$1]; next }
        $1 in was && was[$1] != $2 && !($1 in copied) { print $1; exit }' before -)
    { cat after 2>/dev/null || snapshot "${1:-}"; } | awk -F '\t' 'FILENAME == "before" { seen[$1]; next } !($1 in seen) { print $1 }' before - |
        sort -r | each rm -df
elif [ -s replaced ]; then # As left by the first release.
    grep -vxFf replaced new | while IFS= read -r file; do rm -f "/$file"; done
fi
copies | while IFS= read -r file; do
    if is_as_kept "$file"; then
        touch -h -r "files$file" "$file" 2>/dev/null
        rm -f "files$file"
    else
        rm -df "$file"
    fi
done
copies | while IFS= read -r file; do mkdir -p "${file%/*}" && mv -fT "files$file" "$file"; done

if read -r venv 2>/dev/null <./venv; then
    backup=$venv.gpusmith-earlier
    [ -d "$backup" ] || [ ! -e "$venv.earlier/.gpusmith-works" ] || backup=$venv.earlier
    [ ! -d "$backup" ] || { rm -rf "$venv" && mv "$backup" "$venv"; }
fi

# Copies that could not be put back are moved aside, so that the next build does not try again.
if [ -n "$(copies)" ]; then
    left=$state/not-restored-$(date +%Y%m%d-%H%M%S)-$$
    mv files "$left"
    warning not-restored 'Some files of the earlier installation could not be put back. They are in %1.' "$left"
elif [ -n "$lost" ]; then
    warning not-restored 'The install was undone, but %1 was changed meanwhile, and there is no copy of it.' "$lost"
else
    advice 'The install was undone, and what was there before is back in its place.'
fi
rm -f kept
rm -rf "$earlier"
