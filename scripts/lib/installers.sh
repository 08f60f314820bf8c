# shellcheck shell=bash
# The ways to install a tool. Each fails where it cannot be used, so that the caller can try the next.

# Outside the checkout, so that a fresh clone reuses the tools.
CACHE="${XDG_CACHE_HOME:-$HOME/.cache}/snake"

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
  # It refuses a folder that another installer made.
  rm -rf "${CACHE:?}/$1"
  "$installer" create --yes --quiet --prefix "$CACHE/$1" --channel conda-forge "${@:2}" >&2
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

# from_cargo FOLDER CRATE VERSION [OPTION...]
from_cargo() {
  local install=(cargo install "$2" --version "$3" --force --root "$CACHE/$1" "${@:4}")
  say "Building $2 $3, which takes a few minutes, once"
  # The locked dependencies suit an older Rust, but a mirror may lack one of them.
  "${install[@]}" --locked >&2 || "${install[@]}" >&2
}

# for_this_machine LINUX_X64 LINUX_ARM MAC_X64 MAC_ARM
for_this_machine() {
  case "$(uname -sm)" in
  "Linux x86_64") echo "$1" ;;
  "Linux aarch64") echo "$2" ;;
  "Darwin x86_64") echo "$3" ;;
  "Darwin arm64") echo "$4" ;;
  *) return 1 ;;
  esac
}

# download ADDRESS FILE
download() {
  if has curl; then
    curl --fail --silent --show-error --location --connect-timeout 20 --output "$2" "$1"
  else
    wget --quiet --tries 1 --timeout 20 -O "$2" "$1"
  fi
}

# is_as_published FILE ADDRESS SUMS
# SUMS is the ending that its makers add to ADDRESS for the checksum, the name of their list beside
# it, or `none` if they publish neither.
is_as_published() {
  local sums="${2%/*}/$3" sum
  case "$3" in
  none) return ;;
  .*) sums="$2$3" ;;
  esac
  sum=$(if has sha256sum; then sha256sum; else shasum -a 256; fi <"$1") &&
    download "$sums" "$1.sums" && grep -qi "^${sum%% *}" "$1.sums" && return
  echo "warning: ${2##*/} is not used, as no checksum that its makers publish matches it." >&2
  return 1
}

# from_makers FOLDER PROGRAM ADDRESS SUMS PLATFORM...
# Unpacks the archive at ADDRESS, where `%` stands for this machine's PLATFORM. It reaches the cache only
# once the program has run, so a broken download leaves nothing behind.
from_makers() (
  platform=$(for_this_machine "${@:5}") || exit 1
  address=${3/\%/$platform}
  mkdir -p "$CACHE" && work=$(mktemp -d "$CACHE/download.XXXXXX") || exit 1
  trap 'rm -rf "$work"' EXIT
  say "Downloading $2"
  download "$address" "$work/archive" && is_as_published "$work/archive" "$address" "$4" &&
    mkdir "$work/files" && tar -xf "$work/archive" -C "$work/files" || exit 1
  program=$(find "$work/files" -maxdepth 3 -type f -name "$2" | head -n 1)
  [ -n "$program" ] && "$program" --version >/dev/null || exit 1
  folder=$(dirname "$program")
  rm -rf "${CACHE:?}/$1"
  case "$folder" in
  # What lies beside a `bin` may be needed too.
  */bin) mv "${folder%/bin}" "$CACHE/$1" ;;
  *) mkdir "$CACHE/$1" && mv "$folder" "$CACHE/$1/bin" ;;
  esac
)
