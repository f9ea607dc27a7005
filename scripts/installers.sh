# shellcheck shell=bash
# Where tools come from. A `try_` function may leave the tool missing, so its caller checks again.

TOOLS=${SUDOKU_CHECK_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-check/tools}
# Single binaries have a folder of their own, since micromamba will not create one that exists.
BINARIES=$TOOLS-cargo
export PATH="$BINARIES/bin:$TOOLS/bin:$PATH"

say() { printf '==> %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
fail() {
  say "$*"
  exit 1
}

# have_version COMMAND VERSION: whether it runs, and is that version or a later one.
have_version() {
  [[ $("$1" --version 2>/dev/null) =~ [0-9]+(\.[0-9]+)* ]] &&
    printf '%s\n' "$2" "${BASH_REMATCH[0]}" | sort -V -c 2>/dev/null
}

# for_this_machine LINUX_X86 LINUX_ARM MAC_X86 MAC_ARM: prints one of them. On any other
# machine, such as Windows under Git Bash, it prints nothing.
for_this_machine() {
  case $(uname -sm) in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
  esac
}

try_conda() {
  have micromamba || return 0
  local verb=create
  [ -d "$TOOLS/conda-meta" ] && verb=install
  say "Installing $* from conda-forge into $TOOLS"
  micromamba "$verb" --yes --quiet --prefix "$TOOLS" --override-channels --channel conda-forge "$@" ||
    say "conda-forge did not give $*"
  hash -r
}

# try_release COMMAND REPOSITORY TAG ARCHIVE: the binary that its makers publish on GitHub.
try_release() {
  [ -n "$(for_this_machine yes yes yes yes)" ] || return 0
  local unpacked
  unpacked=$(mktemp -d)
  say "Downloading $1 $3 into $BINARIES"
  if curl --fail --silent --show-error --location --proto =https --connect-timeout 10 \
    --output "$unpacked/$4" "https://github.com/$2/releases/download/$3/$4" &&
    tar -xzf "$unpacked/$4" -C "$unpacked"; then
    mkdir -p "$BINARIES/bin"
    find "$unpacked" -type f -name "$1" -exec mv {} "$BINARIES/bin/" \;
  fi
  rm -rf "$unpacked"
  hash -r
}

# Unoptimised, since building these takes far longer than all their runs.
from_cargo() {
  say "Building $1 into $BINARIES (a few minutes, once)"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --root "$BINARIES" --force --quiet --debug "$@"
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
