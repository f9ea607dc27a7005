# shellcheck shell=bash
# The tools that build the page. Each `need_` function takes what is installed if it is new enough,
# then a ready-made binary, and only then builds one.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source scripts/installers.sh

WASM=wasm32-unknown-unknown
RUST_VERSION=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)
TRUNK_VERSION=0.21.14
WASM_BINDGEN_VERSION=$(awk -F'"' '/^name = "wasm-bindgen"$/ { getline; print $2 }' Cargo.lock)
WASM_OPT_VERSION=121
TRIPLE=$(for_this_machine {x86_64,aarch64}-unknown-linux-musl {x86_64,aarch64}-apple-darwin)

# Any value means no colour, but Trunk stops on all except `true` and `false`.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

have_wasm_target() { [ -d "$(rustc --print target-libdir --target "$WASM")" ]; }

need_rust() {
  { have_version rustc "$RUST_VERSION" && have_wasm_target; } ||
    try_conda rust=1.96.0 "rust-std-$WASM=1.96.0"
  have_version rustc "$RUST_VERSION" ||
    fail "Please install Rust $RUST_VERSION or later (https://rustup.rs) and run this again."
  if ! have_wasm_target; then
    have rustup || fail "Please install Rust's $WASM target and run this again."
    say "Adding Rust's $WASM target"
    rustup target add "$WASM"
  fi
}

# A pre-release does not meet the requirement in Trunk.toml.
have_trunk() { have_version trunk "$TRUNK_VERSION" && [[ $(trunk --version) != *-* ]]; }

need_trunk() {
  have_trunk || try_conda "trunk=$TRUNK_VERSION"
  have_trunk || try_release trunk trunk-rs/trunk "v$TRUNK_VERSION" "trunk-$TRIPLE.tar.gz"
  # Trunk locks a libdeflate whose AVX-512 code GCC 16 refuses. These switches leave that code out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  have_trunk || CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
    from_cargo trunk --version "$TRUNK_VERSION" --locked
}

# It must be the very version of the crate.
have_wasm_bindgen() { [[ "$(wasm-bindgen --version 2>/dev/null) " == *" $WASM_BINDGEN_VERSION "* ]]; }

need_wasm_bindgen() {
  local version=$WASM_BINDGEN_VERSION
  have_wasm_bindgen ||
    try_release wasm-bindgen wasm-bindgen/wasm-bindgen "$version" "wasm-bindgen-$version-$TRIPLE.tar.gz"
  # Its default features are the test runner's TLS.
  have_wasm_bindgen ||
    from_cargo wasm-bindgen-cli --version "$version" --no-default-features --bin wasm-bindgen
}

need_wasm_opt() {
  have_version wasm-opt "$WASM_OPT_VERSION" || try_conda "binaryen=$WASM_OPT_VERSION"
  # Trunk takes any wasm-opt on PATH, unless it is told a version, which it then downloads.
  have_version wasm-opt "$WASM_OPT_VERSION" || export TRUNK_TOOLS_WASM_OPT=version_$WASM_OPT_VERSION
}

# Panic messages name source files. This keeps the builder's folders out of them.
hide_folders() {
  local flags separator=$'\x1f'
  read -ra flags <<<"${RUSTFLAGS:-}"
  # Cargo reads no flags from its configuration once the environment has some.
  flags+=("$(awk -F'"' '/^rustflags/ { print $2 }' .cargo/config.toml)")
  flags+=("--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=")
  # Not in RUSTFLAGS, which Cargo splits at every space.
  local IFS=$separator
  export CARGO_ENCODED_RUSTFLAGS=${CARGO_ENCODED_RUSTFLAGS:+$CARGO_ENCODED_RUSTFLAGS$separator}"${flags[*]}"
}

# Does all that comes before Trunk.
prepare_page() {
  need_rust
  need_trunk
  hide_folders
  say "Compiling the page"
  # Side by side, since much of either takes one core. Unlike `&`, a pipe lets Ctrl+C end both.
  need_wasm_bindgen |
    cargo build --target "$WASM" --profile page --bin sudoku-check --no-default-features --features page
}
