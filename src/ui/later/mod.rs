//! What the first screen does without, and how it comes: later parts of the wasm, and languages.

mod courier;
mod parts;

pub use courier::{RETRY_MS, fetch_what_is_wanted};
pub use parts::Part;
