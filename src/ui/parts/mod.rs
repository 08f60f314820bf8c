//! Components that more than one screen has.

mod alert;
mod button;
mod deleting;
mod keeping;
mod live_region;
mod paged;
mod share_link;
mod stars;
mod thumbnail;
mod waiting;

pub use alert::{MenuAlert, PageAlerts};
pub use button::{Button, DownloadButton};
pub use deleting::{Deletable, Deleted};
pub use keeping::{UnsavedWarning, look_after_storage, use_has_unsaved};
pub use live_region::LiveRegion;
pub use paged::PagedList;
pub use share_link::ShareLink;
pub use stars::Stars;
pub use thumbnail::{Sketch, Thumbnail, dots};
pub use waiting::Waiting;
