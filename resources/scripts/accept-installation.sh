# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# The new installation has passed. The copies are deleted, except those of replaced files that GPUsmith did not install.
@installed-files.sh@
rm -f "$earlier/kept"
if [ -e "$earlier/manifest" ] && cd "$earlier" && read -r manifest <manifest-path; then
    copies=${manifest%/*}/replaced-$(date +%Y%m%d-%H%M%S)-$$
    while IFS= read -r file; do
        is_as_kept "$file" || { mkdir -p "$copies${file%/*}" && mv "files$file" "$copies$file" && printf '%s\n' "$file"; } || exit 1
    done <foreign >replaced
    [ ! -s replaced ] || warning files-replaced 'The install replaced files that GPUsmith did not put there, or that were changed since: %1. Copies are in %2.' \
        "$(awk 'NR <= 5 { printf "%s%s", (NR > 1 ? ", " : ""), $0 } END { if (NR > 5) printf " (+%d)", NR - 5 }' replaced)" "$copies"
    cp manifest "$manifest.new" && mv "$manifest.new" "$manifest" && cp sums "$manifest.sums"
fi
if read -r venv 2>/dev/null <"$earlier/venv"; then rm -rf "$venv.gpusmith-earlier"; fi
rm -rf "$earlier"
