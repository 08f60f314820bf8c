//! What the codes of replays and of maps share: packed bits, and the wrapping that checks them.

pub mod envelope;

mod bits;
mod error;

pub use bits::Bits;
pub use error::CodeError;

/// The longest code, in characters.
pub const MAX_CODE_LENGTH: usize = 2_000_000;
/// The most steps that a replay's may hold.
pub const MAX_STEPS: u32 = 10_000_000;
