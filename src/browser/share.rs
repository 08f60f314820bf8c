//! The system's share sheet, or else the clipboard. Over plain HTTP there is neither.

use js_sys::{Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::js::{call, get, when_settled};

/// `copied` is called only if the link reached the clipboard.
pub fn share(line: &str, link: &str, copied: impl FnOnce() + 'static) {
    let navigator = window().navigator();
    let data = Object::new();
    for (name, value) in [("text", line), ("url", link)] {
        let _ = Reflect::set(&data, &name.into(), &value.into());
    }
    let text = JsValue::from(format!("{line}\n{link}"));
    let shared = call(&navigator, "share", &[data.into()]);
    let copy_instead = move |shared: Result<JsValue, JsValue>| {
        // `AbortError` means the player closed the sheet.
        if shared.is_err_and(|error| get(&error, "name") != "AbortError") {
            let written = call(&get(&navigator, "clipboard"), "writeText", &[text]);
            when_settled(written, Box::new(|written| drop(written.map(|_| copied()))));
        }
    };
    when_settled(shared, Box::new(copy_instead));
}
