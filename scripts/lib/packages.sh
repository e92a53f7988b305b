# shellcheck shell=bash disable=SC2034
# The Debian packages that each job needs, and how to get them.

build_packages=(g++ cmake ninja-build pkg-config libboost-dev libboost-program-options-dev libtbb-dev
  libyaml-cpp-dev libfmt-dev nlohmann-json3-dev libxxhash-dev
  libcereal-dev libncurses-dev libgif-dev libsleef-dev
  libsdl2-dev libopenmpi-dev openmpi-bin catch2)
test_packages=(jq procps tmux xvfb xauth xdotool chromium)
sanitize_packages=(clang-16 libclang-rt-16-dev llvm-16 jq procps)
lint_packages=(git clang-format-16 clang-tidy-16 shellcheck node-typescript)
packaging_packages=(dpkg-dev file)

is_installed() { [[ $(dpkg-query -W -f='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]; }

apt_get() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -y -qq -o Dpkg::Use-Pty=0 "$@" >&2
}

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If a step fails, install your system's equivalents of: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}" >&2
  apt_get update
  apt_get install --no-install-recommends "${missing[@]}"
}
