# shellcheck shell=bash
# Earlier releases, as their own scripts build them.

# need_release COMMIT
# Builds it once, into $CACHE/release-COMMIT.
need_release() {
  local dist="$CACHE/release-$1"
  [ ! -d "$dist" ] || return 0
  git cat-file -e "$1^{commit}" 2>/dev/null ||
    fail "This builds commit $1, so it needs a git clone with its whole history."
  say "Building release $1, which takes a few minutes, once"
  mkdir -p "$dist-source"
  git archive "$1" | tar -x -C "$dist-source"
  "$dist-source/scripts/build" >&2
  mv "$dist-source/dist" "$dist"
  rm -rf "$dist-source"
}
