//! Text files, out and in.

use std::cell::RefCell;

use crate::profile::{MAX_FILE_BYTES, ReadError};
use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, FileReader, HtmlAnchorElement, Url};

thread_local! {
    /// A download may start well after the click, so its address lives until the next one.
    static LAST_DOWNLOAD: RefCell<String> = RefCell::default();
}

pub fn download(name: &str, text: &str) {
    let start = || -> Result<(), JsValue> {
        let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
        let address = Url::create_object_url_with_blob(&blob)?;
        let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        anchor.set_href(&address);
        anchor.set_download(name);
        anchor.click();
        Url::revoke_object_url(&LAST_DOWNLOAD.replace(address))
    };
    let _ = start();
}

pub fn read(file: &File, done: impl Fn(Result<String, ReadError>) + Copy + 'static) {
    if file.size() > MAX_FILE_BYTES as f64 {
        return done(Err(ReadError::TooLarge));
    }
    // Unlike `Blob.text()`, a reader follows a byte order mark, so UTF-16 from an editor works.
    let started = FileReader::new().and_then(|reader| {
        let source = reader.clone();
        let text = move || source.result().ok()?.as_string();
        let finish = Closure::once_into_js(move || done(text().ok_or(ReadError::Inaccessible)));
        reader.set_onloadend(Some(finish.unchecked_ref()));
        reader.read_as_text(file)
    });
    if started.is_err() {
        done(Err(ReadError::Inaccessible));
    }
}
