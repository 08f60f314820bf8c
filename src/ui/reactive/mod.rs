//! What Leptos and the browser need done with care. Each file says why.

mod afresh;
mod anew;
mod batches;
mod lasting;
mod turns;

pub use afresh::Afresh;
pub use anew::Anew;
pub use batches::{CELLS_PER_BATCH, PIECES_PER_BATCH, use_in_batches};
pub use lasting::{Lasting, LastingSignal};
pub use turns::use_in_turns;
