#!/bin/sh
# Stands before every compiler and linker. It notes which output is being written, goes through ccache, and waits
# for its turn if GPUsmith is pacing the build. The command line is the same either way.
state=${0%/*}
{ read -r build && read -r source && read -r cache; } <"$state/launcher.settings" || exec "$@"

input='' output='' depfile='' previous='' compiles='' debugs='' facts=''
for word; do
    case $previous in -c) input=$word ;; -o) output=$word ;; -MF) depfile=$word ;; esac
    case $word in
    -c | -dc) compiles=yes ;;
    -g | -g[1-3] | -ggdb* | -gdwarf* | -G | -lineinfo | --coverage) debugs=yes ;;
    *=native*) facts=$facts:$state/processor ;;
    *.cu | *.hip | --offload-arch* | hip) facts=$facts:$state/hidden-inputs ;;
    esac
    previous=$word
done
case $1 in *nvcc | *hipcc) facts=$facts:$state/hidden-inputs ;; esac
case $output in '') exec "$@" ;; /*) ;; *) output=$PWD/$output ;; esac
case $output in */CMakeScratch/* | */CMakeTmp/*) exec "$@" ;; esac

alias=''
# In depend mode ccache goes by the files that were read. Otherwise it would ask nvcc to preprocess, which shows
# only the GPU's half of a file.
if [ -n "$cache" ] && [ -n "$compiles" ] && [ -n "$depfile" ]; then
    export CCACHE_DEPEND=1 CCACHE_DIRECT=1 CCACHE_STATSLOG="$state/cache.log" CCACHE_EXTRAFILES="${CCACHE_EXTRAFILES:-}$facts"
    # ccache hashes paths, so the sources are named by a link that is the same in every build folder.
    case $debugs:$PWD/ in
    yes:*) ;;
    :"$source"/*) export CCACHE_BASEDIR="$source" ;;
    :"$build"/*)
        export CCACHE_BASEDIR="$build"
        [ ! -L "$state/src" ] || alias=.gpusmith/src
        rest=${PWD#"$build"}
        while [ -n "$alias" ] && [ -n "$rest" ]; do alias=../$alias rest=${rest%/*}; done
        ;;
    esac
    for word; do
        shift
        case ${alias:+$word/} in
        "$source"/*) word=$alias${word#"$source"} ;;
        -I"$source"/*) word=-I$alias${word#-I"$source"} ;;
        esac
        set -- "$@" "$word"
    done
    set -- "$cache" "$@"
fi

# Gives back the real names, so that the build tool and the reader see the files that they know.
unalias_paths() {
    awk 'BEGIN { from = ARGV[1] "/"; to = ARGV[2] "/"; if (ARGV[3]) gsub(/ /, "\\ ", to); ARGC = 1 } {
        for (text = ""; at = index($0, from); $0 = substr($0, at + length(from))) text = text substr($0, 1, at - 1) to
        print text $0
    }' "$alias" "$source" "$1"
}

exec 7>&1
printf '+%s\n' "$output" >>"$state/writing"
{ messages=$("$@" 2>&1 >&7 7>&-); } 2>/dev/null
status=$?
if [ $status -ne 0 ]; then
    [ ! -f "$output" ] || rm -f "$output"
elif [ -n "$alias" ]; then
    dependencies=$(unalias_paths escaped <"$depfile") && printf '%s\n' "$dependencies" >"$depfile"
fi
printf -- '-%s\n' "$output" >>"$state/writing"
[ -z "$alias" ] || [ -z "${messages:-}" ] || messages=$(printf '%s\n' "$messages" | unalias_paths '')
[ -z "${messages:-}" ] || printf '%s\n' "$messages" >&2
[ "$status" != 137 ] || echo Killed >&2
exit "$status"
