//! Times, which are the same in every language. They are shown to the hundredth.

/// Such as `1:05.34`.
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}.{:02}", ms / 60_000, ms / 1000 % 60, ms / 10 % 100)
}

/// The size of a gap, such as `2.43`. Rounded up, so that no gap reads as none.
pub fn seconds(ms: i64) -> String {
    plain_seconds(ms.unsigned_abs().next_multiple_of(10))
}

/// The time of [`clock`] without its minutes, such as `65.34`.
pub fn plain_seconds(ms: u64) -> String {
    format!("{}.{:02}", ms / 1000, ms / 10 % 100)
}
