# shellcheck shell=bash
# Finds or installs what the scripts need. Each `need_` function takes what is installed, then tries
# the usual installers, and otherwise says what to install. Tools go to a cache outside the
# checkout, so a fresh clone reuses them.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/snake"
WASM_TARGET=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# The command-line tool must be the very version of the crate.
BINDGEN_VERSION=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
# conda-forge has a wasm target for only some versions.
CONDA_RUST=1.96.0

export PATH="$CACHE/rust/bin:$CACHE/wasm-bindgen-$BINDGEN_VERSION/bin:$PATH:$HOME/.cargo/bin"
for tool in trunk binaryen geckodriver shellcheck nodejs; do
  PATH="$PATH:$CACHE/$tool/bin"
done

has() { command -v "$1" >/dev/null; }
say() { printf '\n== %s\n' "$*" >&2; }
fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local installer
  installer=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  say "Installing ${*:2} from conda-forge"
  "$installer" create --yes --quiet --prefix "$CACHE/$1" --channel conda-forge "${@:2}" >&2 && hash -r
}

# Only where it needs no password: a script should not ask for one.
from_apt() {
  local as_root=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n)
  fi
  say "Installing $* with apt"
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

rust_builds_wasm() {
  local version
  version=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) || return 1
  printf '%s\n' "$OLDEST_RUST" "$version" | sort -C -V &&
    [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

need_rust() {
  rust_builds_wasm && return
  has rustup && rustup target add "$WASM_TARGET" >&2 && rust_builds_wasm && return
  from_conda rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" && rust_builds_wasm && return
  fail "Install Rust $OLDEST_RUST or newer with rustup, then run: rustup target add $WASM_TARGET"
}

need_trunk() {
  need_rust
  # conda-forge's Trunk is ready in seconds, where building it takes minutes.
  has trunk || from_conda trunk "trunk=0.21" || cargo install trunk --locked --root "$CACHE/trunk" ||
    fail "Install Trunk: cargo install trunk --locked"
  if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $BINDGEN_VERSION" ]; then
    say "Building wasm-bindgen $BINDGEN_VERSION, which takes a few minutes, once"
    cargo install wasm-bindgen-cli --version "$BINDGEN_VERSION" --bin wasm-bindgen \
      --root "$CACHE/wasm-bindgen-$BINDGEN_VERSION" ||
      echo "That failed, so Trunk will try to download it." >&2
  fi
}

need_wasm_opt() {
  has wasm-opt || from_conda binaryen "binaryen=121" || echo "Trunk will try to download wasm-opt." >&2
}

need_shellcheck() {
  has shellcheck || from_apt shellcheck || from_conda shellcheck shellcheck || fail "Install ShellCheck."
}

need_node_packages() {
  has npm || from_conda nodejs nodejs || fail "Install Node.js 20 or newer."
  if [ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]; then
    say "Installing the browser tests' packages"
    npm --prefix tests ci --no-audit --no-fund >&2
  fi
}

find_chromium() {
  command -v chromium || command -v chromium-browser || command -v google-chrome
}

# Sets CHROMIUM to the browser's path, unless it is set already.
need_chromium() {
  need_node_packages
  if [ -z "${CHROMIUM:-}" ] && ! CHROMIUM=$(find_chromium); then
    if from_apt chromium fonts-noto-cjk && CHROMIUM=$(find_chromium); then :; else
      (cd tests && npx playwright install chromium >&2) ||
        fail "Install Chromium or Chrome, or set CHROMIUM to its path."
      CHROMIUM=$(cd tests && node -p 'require("@playwright/test").chromium.executablePath()')
    fi
  fi
  export CHROMIUM
}

# These two may fail: the caller decides whether that matters.
try_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth
}

try_firefox() {
  { has firefox || has firefox-esr || from_apt firefox-esr; } &&
    { has geckodriver || from_conda geckodriver geckodriver; }
}
