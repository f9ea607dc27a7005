# shellcheck shell=bash
# Sourced by the other scripts. Each `need_` function sets up what is missing. It prefers what is
# installed, then conda-forge if micromamba is on PATH, then the tool's usual installer.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

TOOLS=${SUDOKU_CHECK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-check/tools}
export PATH="$TOOLS/bin:$PATH"
WASM=wasm32-unknown-unknown

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
fail() {
  say "$*"
  exit 1
}

from_conda() {
  local verb=create
  [ -d "$TOOLS/conda-meta" ] && verb=install
  say "Installing $* from conda-forge into $TOOLS"
  micromamba "$verb" --yes --quiet --prefix "$TOOLS" --override-channels --channel conda-forge "$@"
  hash -r
}

# Cargo's installs have a folder of their own, since micromamba will not create one that exists.
export PATH="$TOOLS-cargo/bin:$PATH"
from_cargo() {
  say "Building $1 into $TOOLS-cargo (a few minutes, once)"
  cargo install --root "$TOOLS-cargo" --force "$@"
  hash -r
}

from_system() {
  say "Installing $* with the system's package manager"
  if have apt-get; then
    local sudo=sudo
    [ "$(id -u)" = 0 ] && sudo=
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  elif have brew; then
    brew install "$@"
  else
    fail "Please install $* and run this again."
  fi
  hash -r
}

# need COMMAND PACKAGE: a program from the system's packages.
need() { have "$1" || from_system "$2"; }

need_rust() {
  if have rustc && [ -d "$(rustc --print target-libdir --target "$WASM")" ]; then
    return
  elif have micromamba; then
    from_conda rust=1.96.0 "rust-std-$WASM=1.96.0"
  elif have rustup; then
    say "Adding Rust's $WASM target"
    rustup target add "$WASM"
  else
    fail "Please install Rust (https://rustup.rs) and run this again."
  fi
}

need_page_tools() {
  need_rust
  if ! have trunk; then
    if have micromamba; then from_conda trunk=0.21.14; else from_cargo trunk --version 0.21.14 --locked; fi
  fi

  # Without micromamba, Trunk downloads these two by itself.
  have micromamba || return 0
  local version
  version=$(wasm-opt --version 2>/dev/null | awk '{ print $3 }' || true)
  [ "${version:-0}" -ge 121 ] || from_conda binaryen=121
  version=$(awk -F'"' '/^name = "wasm-bindgen"$/ { getline; print $2 }' Cargo.lock)
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    from_cargo wasm-bindgen-cli --version "$version" --debug --bin wasm-bindgen
  fi
}

need_browser_tools() {
  if ! have npm; then
    if have micromamba; then from_conda nodejs; else fail "Please install Node.js 20 or later and run this again."; fi
  fi
  if [ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    say "Installing Playwright and the JavaScript linters"
    npm ci --prefix tests/browser
  fi
  if [ -z "${CHROMIUM:-}" ] && ! have chromium; then
    if [ -f /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release; then
      from_system chromium
    else
      say "Installing Playwright's Chromium"
      tests/browser/node_modules/.bin/playwright install --with-deps chromium
    fi
  fi
}
