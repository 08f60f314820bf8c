//! Text files, out and in.

use std::cell::RefCell;

use gloo_file::{Blob, File, ObjectUrl};

use crate::profile::{MAX_FILE_BYTES, ReadError};

pub struct TextFile {
    pub name: String,
    pub text: String,
}

thread_local! {
    /// A download may start well after the click, so its address lives until the next one.
    static LAST_DOWNLOAD: RefCell<Option<ObjectUrl>> = RefCell::default();
}

impl TextFile {
    /// An address that a link can download it from.
    pub fn address(&self) -> ObjectUrl {
        let address = ObjectUrl::from(Blob::new(self.text.as_str()));
        LAST_DOWNLOAD.set(Some(address.clone()));
        address
    }
}

pub async fn read(file: File) -> Result<String, ReadError> {
    if file.size() > MAX_FILE_BYTES as u64 {
        return Err(ReadError::TooLarge);
    }
    // Unlike `Blob.text()`, this follows a byte order mark, so UTF-16 from an editor works.
    gloo_file::futures::read_as_text(&file).await.map_err(|_| ReadError::Inaccessible)
}
