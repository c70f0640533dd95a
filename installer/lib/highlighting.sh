# shellcheck shell=bash
# KSyntaxHighlighting is not on conda-forge, so the private prefix takes Debian 13's build of it.

highlighting_version=6.13.0-1

highlighting_mirrors() {
    if [ -n "${GPUSMITH_DEBIAN_MIRROR:-}" ]; then
        printf '%s\n' "$GPUSMITH_DEBIAN_MIRROR"
        return
    fi
    if have apt-get; then
        # shellcheck disable=SC2016 # apt expands this
        apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep '/debian/$' | sort -u
    fi
    printf '%s\n' https://deb.debian.org/debian https://snapshot.debian.org/archive/debian/20250901T000000Z
}

download() {
    if have curl; then
        curl --fail --silent --show-error --location --connect-timeout 20 --output "$2" "$1"
    else
        wget --quiet --timeout=20 --tries=2 --output-document "$2" "$1"
    fi
}

# fetch_package FILE SHA256 FOLDER
fetch_package() {
    local mirror
    while read -r mirror; do
        download "${mirror%/}/pool/main/k/kf6-syntax-highlighting/$1" "$3/$1" &&
            [ "$(sha256sum <"$3/$1" | cut -d' ' -f1)" = "$2" ] && return
    done < <(highlighting_mirrors)
    die "could not download $1 with the expected checksum. Set GPUSMITH_DEBIAN_MIRROR to a Debian mirror."
}

# highlighting_config PREFIX: prints the folder of the library's CMake package.
highlighting_config() {
    local folder="$1/kf6-$highlighting_version" arch sum file found=
    if [ ! -e "$folder/.complete" ]; then
        case $(uname -m) in
        x86_64) arch=amd64 ;;
        aarch64) arch=arm64 ;;
        *) arch=$(uname -m) ;;
        esac
        mkdir -p "$folder"
        while read -r sum file; do
            found=yes
            fetch_package "$file" "$sum" "$folder"
            (cd "$folder" && "$1/bin/cmake" -E tar xf "$file" && "$1/bin/cmake" -E tar xf data.tar.* &&
                rm -f "$file" data.tar.* control.tar.* debian-binary) || die "could not unpack $file."
        done < <(grep "_$arch.deb\$" "${root:?}/installer/highlighting.sha256")
        [ -n "$found" ] || die "there is no build of KSyntaxHighlighting for $arch; install your system's."
        touch "$folder/.complete"
    fi
    printf '%s\n' "$folder"/usr/lib/*/cmake/KF6SyntaxHighlighting
}
