//! Drawing a map: what each tool does, and the way back. It knows nothing of the page or of storage.

mod brush;
mod draft;

#[cfg(test)]
mod tests;

pub use brush::{Symmetry, Tool};
pub use draft::Draft;
