# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# For rehearsing a project that builds in its own tree. Large files, and the folders beside it, become links.
from=$1 to=$2
mkdir -p "$to" && cd "$from" || exit 1
in_sources() { find . \( -name .git -o -name .gpusmith -o -name site-packages -o -samefile "$to" \) -prune -o \( "$@" \) ! -name '*.o' -print; }

in_sources ! -type f -o -size -2048k | tr '\n' '\0' | tar --null --no-recursion --ignore-failed-read --mode=u+w -T - -cf - | tar -C "$to" -xf - || exit 1
in_sources -type f -size +2047k ! -perm -100 ! -name '*.a' | while IFS= read -r file; do ln -s "$PWD/$file" "$to/$file"; done
find .. -mindepth 1 -maxdepth 1 | head -n 500 | while IFS= read -r entry; do
    [ -e "$to/$entry" ] || ln -s "$PWD/$entry" "$to/$entry"
done
