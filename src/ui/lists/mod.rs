//! What the lists of games and of maps share.

mod deleting;
mod paged;
mod thumbnail;

pub use deleting::{Deletable, Deleted};
pub use paged::PagedList;
pub use thumbnail::{Sketch, Thumbnail};
