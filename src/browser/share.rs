//! The system's share sheet, or else the clipboard. Over plain HTTP there is neither.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::ShareData;

use super::promise::outcome;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn open_share_sheet(data: &ShareData) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_to_clipboard(text: &str) -> Result<Promise, JsValue>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shared {
    /// Whether or not the player went through with it.
    BySheet,
    ByClipboard,
    NotAtAll,
}

pub async fn share(line: &str, link: &str) -> Shared {
    let data = ShareData::new();
    data.set_text(line);
    data.set_url(link);
    let was_closed = |error: &JsValue| {
        error.dyn_ref::<js_sys::Error>().is_some_and(|error| error.name() == "AbortError")
    };
    if outcome(open_share_sheet(&data)).await.err().as_ref().is_none_or(was_closed) {
        Shared::BySheet
    } else if outcome(write_to_clipboard(&format!("{line}\n{link}"))).await.is_ok() {
        Shared::ByClipboard
    } else {
        Shared::NotAtAll
    }
}
