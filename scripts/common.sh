# What the scripts share: finding and installing what is missing, and building. Sourced, not run.
# shellcheck shell=bash
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
missing=()

say() { printf 'babyshark: %s\n' "$*" >&2; }

# need PACKAGE TEST...: the Debian package is missing unless the test succeeds.
need() { "${@:2}" >/dev/null 2>&1 || missing+=("$1"); }

has() { command -v "$1"; }

has_header() { printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -x c++ -; }

has_debian_package() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1") == installed ]]; }

has_utfcpp() { has_header utf8/unchecked.h || has_header utf8cpp/utf8/unchecked.h; }

has_acorn() { [[ -d /usr/share/nodejs/acorn || -d $build/node-acorn/usr || -d $root/node_modules/acorn ]]; }

# The build embeds one file of it. Installing it would bring all of Node too.
unpack_acorn() {
  mkdir -p "$build/node-acorn"
  (cd "$build/node-acorn" && rm -f ./*.deb && quietly apt-get download node-acorn && dpkg -x ./*.deb .)
}

need_for_command() {
  need g++ has "${CXX:-c++}"
  need cmake has cmake
  need ninja-build has ninja
  need libfmt-dev has_header fmt/format.h
  need nlohmann-json3-dev has_header nlohmann/json.hpp
  need libutfcpp-dev has_utfcpp
  need libdtl-dev has_header dtl/dtl.hpp
  [[ $OSTYPE != linux* ]] || need libseccomp-dev has_header seccomp.h
  need default-jdk-headless has javac
  need libasm-java test -f /usr/share/java/asm-tree.jar
  need node-acorn has_acorn
}

# Without these the build still succeeds, and only --html is lost.
page_packages=(clang lld esbuild wasi-libc libc++-dev-wasm32 libclang-rt-dev-wasm32)

need_for_page() {
  has apt-get >/dev/null || return 0
  for package in "${page_packages[@]}"; do need "$package" has_debian_package "$package"; done
}

# Ubuntu's packages of browsers only install a snap.
is_ubuntu() { grep -qsE '^ID(_LIKE)?=.*ubuntu' /etc/os-release; }

need_for_browser() { is_ubuntu || need chromium has "${CHROMIUM:-chromium}"; }

# Takes the build that Playwright brings, where there is no package. It needs the Node modules.
install_browser() {
  if [[ -n ${CHROMIUM:-} ]] || ! is_ubuntu; then return 0; fi
  quietly npx --prefix "$root" playwright-core install --with-deps chromium-headless-shell
  export CHROMIUM=playwright
}

need_for_unit_tests() {
  need libgtest-dev has_header gtest/gtest.h
  need libgmock-dev has_header gmock/gmock.h
  need librapidcheck-dev has_header rapidcheck.h
}

need_for_windows() { need g++-mingw-w64-x86-64-posix has x86_64-w64-mingw32-g++-posix; }

# from_conda_forge FOLDER ARGUMENT...: for what Debian lacks.
from_conda_forge() {
  [[ -f $1/.complete ]] && return 0
  has micromamba >/dev/null || { say "please install micromamba, to get: ${*:2}" && exit 2; }
  say "installing into ${1#"$root/"}: ${*:2}"
  rm -rf "$1"
  quietly micromamba create --yes --prefix "$1" --channel conda-forge "${@:2}"
  touch "$1/.complete"
}

install_zig() { from_conda_forge "$build/zig" zig=0.15.2; }

install_missing() {
  ((${#missing[@]})) || return 0
  local as_root=() packages=() package
  if ((EUID != 0)); then as_root=(sudo); fi
  if ! has apt-get >/dev/null || { ((EUID != 0)) && ! has sudo >/dev/null; }; then
    say "please install what Debian calls: ${missing[*]}"
    say "--html also needs: ${page_packages[*]}"
    exit 2
  fi
  say "installing, which may take a few minutes: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || say "could not update the package lists; going on"
  for package in "${missing[@]}"; do
    if [[ $package == node-acorn ]]; then
      unpack_acorn
    elif [[ " ${page_packages[*]} " == *" $package "* ]] && ! apt-cache show "$package" >/dev/null 2>&1; then
      say "this release has no $package, so --html will not be available"
    else
      packages+=("$package")
    fi
  done
  ((${#packages[@]} == 0)) || quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -q --no-install-recommends "${packages[@]}"
  missing=()
}

has_current_node() { has npm && node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)'; }

# Ubuntu 22.04's own is Node 12.
install_node() {
  PATH=$build/node/bin:$PATH
  has_current_node >/dev/null 2>&1 && return 0
  need nodejs has node
  need npm has npm
  install_missing
  has_current_node >/dev/null 2>&1 && return 0
  say "this needs Node 18 or later, and found $(node --version)"
  from_conda_forge "$build/node" nodejs=22
  hash -r
}

install_node_modules() {
  install_node
  [[ $root/node_modules/.package-lock.json -nt $root/package-lock.json ]] && return 0
  say "installing the page's libraries and checking tools into node_modules"
  quietly npm ci --prefix "$root" --no-audit --no-fund
}

# Shows the command's output only if it fails. Standard input is left for the product.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return 0
  printf '%s\n' "$output" >&2
  say "this failed: $*"
  exit 2
}

configure() {
  local generator=()
  [[ -f $build/CMakeCache.txt ]] || generator=(-G Ninja)
  quietly cmake -S "$root" -B "$build" "${generator[@]}" "$@"
}

# Shows progress on a terminal.
compile() {
  if [[ -t 2 ]]; then
    cmake --build "$build" "$@" >&2 </dev/null || exit 2
  else
    quietly cmake --build "$build" "$@"
  fi
}
