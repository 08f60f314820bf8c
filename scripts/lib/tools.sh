# shellcheck shell=bash
# Finds or installs what the scripts need. Each function takes what is installed if that will do, then
# tries prebuilt copies. If all fail, a `need_` one says what to install, and a `try_` one returns false.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1
# shellcheck source=scripts/lib/installers.sh
. scripts/lib/installers.sh

WASM_TARGET=wasm32-unknown-unknown
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
# conda-forge has a wasm target for only some versions.
CONDA_RUST=1.96.0
# Later versions need a newer Rust to build.
TRUNK_VERSION=0.21.14
# The command-line tool must be the very version of the crate.
BINDGEN_VERSION=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
BINARYEN_VERSION=121
SPLITTER_VERSION=0.2.4
OLDEST_NODE=20

# The cache comes first, since it holds a tool only where the machine's own would not do.
for tool in nodejs geckodriver shellcheck binaryen trunk "wasm-bindgen-$BINDGEN_VERSION" \
  "wasm-split-$SPLITTER_VERSION" rust; do
  PATH="$CACHE/$tool/bin:$PATH"
done
export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
# Bash would otherwise keep running a tool that has just been replaced.
set +h

version_of() { "$1" --version 2>/dev/null | grep -oE '[0-9][0-9.]*' | sed -n 1p; }
is_exactly() { [ "$(version_of "$1")" = "$2" ]; }
is_at_least() { printf '%s\n' "$2" "$(version_of "$1")" | sort -C -V; }

rust_builds_wasm() {
  is_at_least rustc "$OLDEST_RUST" && [ -d "$(rustc --print sysroot)/lib/rustlib/$WASM_TARGET" ]
}

need_rust() {
  rust_builds_wasm && return
  has rustup && rustup target add "$WASM_TARGET" >&2 && rust_builds_wasm && return
  from_conda rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" && rust_builds_wasm && return
  fail "Install Rust $OLDEST_RUST or newer with rustup, then run: rustup target add $WASM_TARGET"
}

need_linters() {
  { cargo clippy --version && cargo fmt --version; } &>/dev/null ||
    rustup component add clippy rustfmt >&2 || fail "Install Clippy and rustfmt."
}

need_trunk() {
  need_rust
  is_exactly trunk "$TRUNK_VERSION" || from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_makers trunk trunk \
      "https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-%.tar.gz" .sha256 \
      {x86_64,aarch64}-unknown-linux-musl {x86_64,aarch64}-apple-darwin ||
    from_cargo trunk trunk "$TRUNK_VERSION" ||
    fail "Install Trunk: cargo install trunk --version $TRUNK_VERSION --locked"
  try_wasm_bindgen || echo "Trunk will try to download wasm-bindgen." >&2
}

# Trunk would download the same archive, but has nothing to fall back on.
try_wasm_bindgen() {
  local name="wasm-bindgen-$BINDGEN_VERSION"
  is_exactly wasm-bindgen "$BINDGEN_VERSION" ||
    from_makers "$name" wasm-bindgen \
      "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION/$name-%.tar.gz" .sha256sum \
      x86_64-unknown-linux-musl aarch64-unknown-linux-gnu {x86_64,aarch64}-apple-darwin ||
    from_cargo "$name" wasm-bindgen-cli "$BINDGEN_VERSION" --bin wasm-bindgen
}

try_wasm_opt() {
  local version="version_$BINARYEN_VERSION"
  is_exactly wasm-opt "$BINARYEN_VERSION" || from_conda binaryen "binaryen=$BINARYEN_VERSION" ||
    from_makers binaryen wasm-opt \
      "https://github.com/WebAssembly/binaryen/releases/download/$version/binaryen-$version-%.tar.gz" .sha256 \
      {x86_64,aarch64}-linux {x86_64,arm64}-macos
}

# It cannot tell its version, so only the cache's own will do. Its makers publish no build.
try_wasm_split() {
  local name="wasm-split-$SPLITTER_VERSION"
  [ -x "$CACHE/$name/bin/wasm-split-cli" ] ||
    from_cargo "$name" wasm_split_cli_support "$SPLITTER_VERSION" --features build-binary
}

need_shellcheck() {
  has shellcheck || from_apt shellcheck || from_conda shellcheck shellcheck ||
    from_makers shellcheck shellcheck \
      https://github.com/koalaman/shellcheck/releases/download/v0.10.0/shellcheck-v0.10.0.%.tar.xz none \
      {linux,darwin}.{x86_64,aarch64} ||
    fail "Install ShellCheck."
}

need_node_packages() {
  { is_at_least node "$OLDEST_NODE" && has npm; } || from_conda nodejs "nodejs>=$OLDEST_NODE" ||
    from_makers nodejs node https://nodejs.org/dist/v20.20.2/node-v20.20.2-%.tar.gz SHASUMS256.txt \
      {linux,darwin}-{x64,arm64} ||
    fail "Install Node.js $OLDEST_NODE or newer, with npm."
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

# The same engine without a browser's interface, which opens a page in half the time.
try_headless_shell() {
  has chromium-headless-shell || from_apt chromium-headless-shell fonts-noto-cjk || return 1
  CHROMIUM=$(command -v chromium-headless-shell)
}

try_webkit() {
  { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth
}

try_firefox() {
  has firefox || has firefox-esr || from_apt firefox-esr || return 1
  has geckodriver || from_conda geckodriver geckodriver ||
    from_makers geckodriver geckodriver \
      https://github.com/mozilla/geckodriver/releases/download/v0.36.0/geckodriver-v0.36.0-%.tar.gz none \
      linux64 linux-aarch64 macos macos-aarch64
}

# Prints a release's flags for rustc, as CARGO_ENCODED_RUSTFLAGS takes them. They replace
# those of .cargo/config.toml. The remapping keeps the home folder out of panic messages.
release_flags() {
  local flags
  read -ra flags <<<"${RUSTFLAGS:-} --cfg=erase_components"
  flags+=("--remap-path-prefix=$HOME=" "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry=")
  (IFS=$'\x1f' && echo "${flags[*]}")
}
