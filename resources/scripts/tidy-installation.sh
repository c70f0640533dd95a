# shellcheck shell=sh disable=SC2154 # What stands before this sets its variables.
# After "cmake --install": writes the new manifest, and removes the files that only the earlier version had, so that
# they cannot help the new one through its proof.
@installed-files.sh@
[ -e "$earlier/before" ] && cd "$earlier" || exit 0
snapshot search >after.new && mv after.new after || exit 1
cmake_manifest >listed
# Code may install outside the prefix. Whether such a file was there before is not known.
cut -f 1 after | awk 'FILENAME == "-" { seen[$0]; next } !($0 in seen)' - listed | with_metadata >elsewhere

# A ctime from this build shows a file that it installed, even one that is up to date or that CMake's list does not name.
cut -f 1 ours | find_each '-maxdepth 0 -cnewer ../unfinished' >touched

: >stale
MANIFEST=$build/install_manifest.txt awk -F '\t' '
    FILENAME == "code" { named[$0]; has_code = 1; next }
    FILENAME == "planned" { source[$1] = $2; next }
    FILENAME == "ours" { left[$1] = $2; old_source[$1] = $3; next }
    FILENAME == "others" { theirs[$1]; next }
    FILENAME == "listed" { listed[$0]; next }
    FILENAME == "touched" { touched[$0]; next }
    FILENAME == "before" { before[$1] = $2; next }
    $2 == "d" || $1 == ENVIRON["MANIFEST"] { next }
    $1 in listed || !($1 in before) || ($1 in left && left[$1] == before[$1] && before[$1] != $2) {
        print $0 "\t" ($1 in source ? source[$1] : "code")
        next
    }
    !($1 in left) || $1 in theirs { next }
    # The user has changed it, or code may have skipped it because it exists.
    left[$1] != $2 || (has_code && (old_source[$1] == "code" || substr($1, match($1, /[^\/]*$/)) in named)) {
        print $1 "\t" left[$1] "\t" old_source[$1]
        next
    }
    $1 in touched { if (has_code) print $0 "\tcode"; next }
    { print $1 >"stale" }' code planned ours others listed touched before after elsewhere >manifest || exit 1

# A project may write a rule only if(NOT EXISTS) the file. Such a file has no rule now, but is not stale.
[ ! -s stale ] || grep -rhi --include=CMakeLists.txt --include='*.cmake' --exclude=cmake_install.cmake --exclude-dir=CMakeFiles \
    'if *(.*EXISTS' "$(cmake_cache_value "$build" CMAKE_HOME_DIRECTORY)" >questions
is_asked_about() { grep -qwF -- "${1##*/}" questions || case $1 in */etc/*) grep -qi 'NOT  *EXISTS' questions ;; *) false ;; esac; }

read -r prefix <./prefix
while IFS= read -r file; do
    ! is_asked_about "$file" || continue
    [ -e "files$file" ] || [ -L "files$file" ] || { mkdir -p "files${file%/*}" && cp -a "$file" "files$file"; } || continue
    rm -f "$file" && printf 'Removed, as this version lacks it: %s\n' "$file"
done <stale
sed 's|/[^/]*$||' stale | sort -ru | while IFS= read -r folder; do
    while case $folder in "$prefix"/*) ! grep -qF "$folder	d " planned ;; *) false ;; esac && rmdir "$folder" 2>/dev/null; do folder=${folder%/*}; done
done
exit 0
