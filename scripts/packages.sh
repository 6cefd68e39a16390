# shellcheck shell=bash disable=SC2034
# The Debian packages that ./dev needs. "a|b" accepts either and installs the first.

# shellcheck source=scripts/messages.sh
source "$(dirname "${BASH_SOURCE[0]}")/messages.sh"

BUILD_PACKAGES=(
    build-essential cmake ninja-build pkg-config check libulfius-dev libjansson-dev libpq-dev
    libcurl4-gnutls-dev libyaml-dev libpcre2-dev libgnutls28-dev
    zlib1g-dev uuid-dev libxlsxwriter-dev libjs-chart.js file nettle-dev libicu-dev libzip-dev
    libexpat1-dev libcsv-dev libunistring-dev
)
SANDBOX_PACKAGES=(
    postgresql-15 curl jq ca-certificates python3 python3-yaml python3-cryptography python3-jwt
    python3-requests python3-psycopg2 python3-aiohttp
)
TEST_PACKAGES=(
    python3-pytest python3-pytest-xdist python3-jsonschema json-schema-test-suite faketime
    python3-openpyxl chromium-headless-shell chromium-driver python3-selenium git groff-base
    openssl systemd zsh ccache
)
FUZZ_PACKAGES=(clang libclang-rt-14-dev)
LINT_PACKAGES=(clang-format clang-tidy flake8 mypy python3-typeshed shellcheck)

as_root() {
    if (($(id -u) == 0)); then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        die "installing needs root or sudo"
    fi
}

# Prints those of the given packages that are not installed.
missing_packages() {
    local installed wanted choice
    installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')$'\n'
    for wanted in "$@"; do
        for choice in ${wanted//|/ }; do
            [[ $installed == *$'\n'"installed $choice"$'\n'* ]] && continue 2
        done
        echo "${wanted%%|*}"
    done
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@" >&2
}

# Debian would create and start a system-wide PostgreSQL cluster; the sandbox runs its own.
install_without_system_cluster() (
    setting=/etc/postgresql-common/createcluster.d/gpu-broker-dev.conf
    trap 'as_root rm -f "$setting"' EXIT
    as_root install -d "${setting%/*}" # unlike mkdir, whatever the umask
    echo 'create_main_cluster = false' | as_root tee "$setting" >/dev/null
    apt_get install -y --no-install-recommends "$@"
)

# Such as libcurl4-openssl-dev, which conflicts with what ulfius needs.
name_removals() {
    local action package
    while read -r action package _; do
        [[ $action != Remv ]] || say "That removes $package, which conflicts with them"
    done < <(apt-get --simulate install --no-install-recommends "$@" 2>/dev/null)
}

ensure_packages() {
    local missing
    have dpkg-query || die "this script installs Debian packages and needs Debian 12"
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]})) || return 0

    say "Installing Debian packages with apt-get: ${missing[*]}"
    apt_get update || say "apt-get update failed; trying the package lists at hand"
    name_removals "${missing[@]}"
    if [[ " ${missing[*]} " == *" postgresql-15 "* ]]; then
        install_without_system_cluster "${missing[@]}"
    else
        apt_get install -y --no-install-recommends "${missing[@]}"
    fi
}

# unpack_debian_program PACKAGE PROGRAM FOLDER. Installing the package would start a system
# service, so only its program is taken. That gets its real name once it is whole.
unpack_debian_program() (
    say "Unpacking $2 from Debian's $1 into $3"
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" || exit
    apt-get -qq download "$1" 2>/dev/null || { apt_get update && apt-get -qq download "$1"; }
    dpkg-deb --extract "$1"_*.deb . || die "cannot unpack Debian's $1"
    mkdir -p "$3"
    mv usr/*bin/"$2" "$3/$2.$$"
    mv "$3/$2.$$" "$3/$2"
)

# Leaves Debian's nginx on PATH. The tests put it in front of a broker.
ensure_nginx() {
    local folder=${XDG_CACHE_HOME:-$HOME/.cache}/gpu-broker/nginx/bin
    export PATH=$PATH:$folder
    have nginx || unpack_debian_program nginx nginx "$folder"
}
