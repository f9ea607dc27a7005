# shellcheck shell=bash
# The tools that only the tests and benchmarks need. Source tools.sh first.

export PATH="$PWD/tests/browser/node_modules/.bin:$PATH:/usr/sbin"

# Ubuntu's browsers are snaps, which cannot read the tests' files.
is_debian() { [ -f /etc/debian_version ] && ! grep -qi ubuntu /etc/os-release; }

from_playwright() {
  say "Installing Playwright's $1"
  if have apt-get; then playwright install --with-deps "$1"; else playwright install "$1"; fi
}

need_rust_linters() {
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 ||
    rustup component add clippy rustfmt
}

have_node() { have npm && have_version node 20; }

need_node_packages() {
  have_node || try_conda nodejs
  have_node || fail "Please install Node.js 20 or later and run this again."
  if [ ! tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ]; then
    say "Installing Playwright and the JavaScript linters"
    npm ci --prefix tests/browser
  fi
}

need_chromium() {
  if [ -z "${CHROMIUM:-}" ] && ! have chromium; then
    if is_debian; then from_system chromium; else from_playwright chromium; fi
  fi
}

need_firefox() {
  if [ -z "${FIREFOX:-}" ] && ! have firefox-esr && ! is_debian; then
    from_playwright firefox
    return
  fi
  [ -n "${FIREFOX:-}" ] || need firefox-esr firefox-esr
  local version=0.37.1 system
  system=$(for_this_machine linux64 linux-aarch64 macos macos-aarch64)
  have_version geckodriver 0.36 || try_conda "geckodriver=$version"
  have_version geckodriver 0.36 ||
    try_release geckodriver mozilla/geckodriver "v$version" "geckodriver-v$version-$system.tar.gz"
  have_version geckodriver 0.36 || from_cargo geckodriver --version "$version"
}

need_webkit() {
  if have WebKitWebDriver || is_debian; then
    need WebKitWebDriver webkit2gtk-driver
    need xvfb-run xvfb
    need xauth xauth
  else
    from_playwright webkit
  fi
}

need_actionlint() {
  local version=1.7.12 system
  system=$(for_this_machine {linux,darwin}_{amd64,arm64})
  have_version actionlint "$version" || try_conda "actionlint=$version"
  have_version actionlint "$version" ||
    try_release actionlint rhysd/actionlint "v$version" "actionlint_${version}_$system.tar.gz"
  have actionlint || fail "Please install actionlint and run this again."
}

# With the libraries whose types mypy reads, except PyTorch, which is half a gigabyte.
need_python_linters() {
  local folder=$TOOLS-python requirements=scripts/model/requirements.txt
  if ! cmp --silent "$requirements" "$folder/requirements.txt"; then
    say "Installing the Python linters into $folder"
    python3 -c 'import ensurepip' 2>/dev/null || from_system python3-venv
    python3 -m venv --clear "$folder"
    "$folder/bin/python" -m pip install --quiet --requirement <(grep -v -e ^torch -e ^scikit "$requirements")
    cp "$requirements" "$folder"
  fi
}

python_tool() { "$TOOLS-python/bin/python" -m "$@"; }
