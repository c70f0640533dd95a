#!/bin/sh
# Stands before a compiler or a linker. It notes which output is being written, and goes through ccache where that
# cannot change the result. In a build that someone starts by hand, it only runs the command.
[ -n "${GPUSMITH_CACHE:-}" ] || exec "$@"
state=${0%/*}
{ read -r build && read -r source && read -r cache; } <"$state/launcher.settings" || exec "$@"

# ccache knows only the headers that were found last time, so it is also told which there are to find.
note_headers() {
    case $1 in /*) folder=$1 ;; *) folder=$PWD/$1 ;; esac
    names=$state/headers$folder/.names
    if [ ! -s "$names" ]; then
        # Any file may be included. But the build folder fills as the build goes, so there only headers count.
        case $folder/ in "$build"/*) wanted='\.(h|hh|hpp|hxx|cuh|inc|inl)$' ;; *) wanted=. ;; esac
        mkdir -p "${names%/*}" && (cd "$folder" && find -L . \( -name '.?*' -o -name CMakeFiles -o -samefile "$build" ! -name . \) -prune -o -type f -print) |
            grep -E "$wanted" | grep -vE '(\.(c|cc|cpp|cxx|cu|o|d|a|so|pyc|log)|~)$' | LC_ALL=C sort | cksum >"$names.$$" && mv "$names.$$" "$names"
    fi 2>/dev/null
    case $names in *:*) cache='' ;; *) facts=$facts:$names ;; esac
}

read_words() {
    previous=''
    for word; do
        case $previous in
        -c) input=$word ;;
        -o) output=$word ;;
        -MF) depfile=$word ;;
        -I | -isystem | -iquote | -idirafter) folders=$folders$word$newline ;;
        --options-file) word=@$word ;;
        esac
        case $word in
        # These read or write files that ccache knows nothing of.
        -fmodule* | -fprebuilt-module* | -fdeps-* | @*.modmap | *.cppm | *.ixx | -MMD | -Winvalid-pch | -include-pch | \
            -keep | --keep | *-save-temps* | -fdump-* | -ftime-trace* | -fopt-info* | -fcallgraph-info* | \
            -fsave-optimization-record* | -aux-info) cache='' ;;
        @*) response_files=$response_files${word#@}$newline ;;
        -I?*) folders=$folders${word#-I}$newline ;;
        -isystem=*) folders=$folders${word#*=}$newline ;;
        -g | -g[1-3] | -ggdb* | -gdwarf* | -G | -lineinfo | --coverage) debugs=yes ;;
        *=native*) facts=$facts:$state/processor ;;
        esac
        previous=$word
    done
}

# Rewrites the link to the sources as their real name, so that the build tool and the reader see files that they know.
unalias_paths() {
    awk 'BEGIN { from = ARGV[1] "/"; to = ARGV[2] "/"; if (ARGV[3]) gsub(/ /, "\\ ", to); ARGC = 1 } {
        for (text = ""; at = index($0, from); $0 = substr($0, at + length(from))) text = text substr($0, 1, at - 1) to
        print text $0
    }' "$alias" "$source" "$1"
}

# ccache hashes paths, so the sources are named by a link that is the same in every build folder.
choose_alias() {
    case $debugs:$PWD/ in
    :"$source"/*) export CCACHE_BASEDIR="$source" ;;
    :"$build"/*)
        export CCACHE_BASEDIR="$build"
        [ ! -L "$state/src" ] || alias=.gpusmith/src
        rest=${PWD#"$build"}
        while [ -n "$alias" ] && [ -n "$rest" ]; do alias=../$alias rest=${rest%/*}; done
        ;;
    esac
}

compile_cached() (
    program=$cache
    # The project's own ccache.
    case $1 in ccache) shift ;; */ccache) program=$1 && shift ;; esac
    # In depend mode ccache goes by the files that were read. Otherwise it would ask nvcc to preprocess, which shows
    # only the GPU's half of a file.
    export CCACHE_DEPEND=1 CCACHE_DIRECT=1 CCACHE_SLOPPINESS='' CCACHE_BASEDIR='' CCACHE_STATSLOG="$state/cache.log"
    export CCACHE_EXTRAFILES="${CCACHE_EXTRAFILES:-}$facts"
    alias=''
    [ "$GPUSMITH_CACHE" != portable ] || choose_alias
    [ -z "$alias" ] || for word; do
        shift
        case $word/ in
        "$source"/*) word=$alias${word#"$source"} ;;
        -I"$source"/*) word=-I$alias${word#-I"$source"} ;;
        esac
        set -- "$@" "$word"
    done
    "$program" "$@" 2>"$messages" || exit
    [ -z "$alias" ] || { unalias_paths escaped <"$depfile" >"$depfile.real" && mv "$depfile.real" "$depfile"; } || exit
    [ -s "$messages" ] || exit 0
    if [ -n "$alias" ]; then unalias_paths ''; else cat; fi <"$messages" >&2
)

# Whether a file that was read pulls in, or asks for, one that is on no list.
reads_unseen_files() {
    sed 's/\\$//; s/["'\'']/\\&/g' "$depfile" | LC_ALL=C xargs grep -lsE '\.incbin|__has_include *\( *"(\.\.|/)' 2>/dev/null | grep -q .
}

compile() {
    [ -n "$cache" ] || { "$@"; return; }
    compile_cached "$@"
    status=$?
    if [ $status -eq 0 ]; then
        ! reads_unseen_files || "$@"
        return
    fi
    if [ $status -gt 128 ] || tail -n 5 "$messages" | grep -qE 'Killed|signal 9'; then
        cat "$messages" >&2
        return $status
    fi
    # Only the command as the project wrote it can show that the fault is the project's.
    "$@" || return
    { printf '%s\n' "$input" && tail -n 1 "$messages"; } >"$state/cache.failed"
    return 0
}

newline='
'
input='' output='' depfile='' debugs='' folders='' response_files='' facts=:$state/compilers.sum messages=$state/messages.$$
read_words "$@"
case $output in '') exec "$@" ;; /*) ;; *) output=$PWD/$output ;; esac
if [ -z "$depfile" ] || [ ! -f "$input" ] || [ -e "$state/cache.failed" ]; then cache=''; fi
if [ -n "$cache" ]; then
    set -f
    IFS=$newline
    # shellcheck disable=SC2046
    for file in $response_files; do read_words $(xargs printf '%s\n' <"$file"); done
    for folder in $folders "${input%/*}" /usr/local/include /usr/include; do note_headers "$folder"; done
fi

printf '+%s\n' "$output" >>"$state/writing"
compile "$@"
status=$?
[ $status -eq 0 ] || [ ! -f "$output" ] || rm -f "$output"
[ ! -e "$messages" ] || rm -f "$messages"
printf -- '-%s\n' "$output" >>"$state/writing"
exit $status
