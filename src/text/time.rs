//! Times, which are the same in every language.

/// Such as `1:05.3`.
pub fn clock(ms: u64) -> String {
    format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}

/// The size of a gap, such as `2.4`. Rounded up, so that no gap reads as none.
pub fn seconds(ms: i64) -> String {
    let tenths = ms.unsigned_abs().div_ceil(100);
    format!("{}.{}", tenths / 10, tenths % 10)
}
