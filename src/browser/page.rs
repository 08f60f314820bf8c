//! The document as a whole: its language, its theme, its focus and whether it is seen.

use crate::text::Language;
use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::Event;

use super::js::{call, get, listen, within};

pub fn language() -> Language {
    let navigator = window().navigator();
    let tags = get(&navigator, "languages").dyn_into::<Array>().unwrap_or_default();
    let tags = tags.iter().chain([get(&navigator, "language")]).filter_map(|tag| tag.as_string());
    Language::choose(&tags.collect::<Vec<_>>())
}

pub fn set_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// Calls a method without arguments, such as `focus`, on the first match if there is one.
pub fn tell(selector: &str, method: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = call(&element, method, &[]);
    }
}

/// Stops a long press from opening the browser's menu, except where there is text to copy.
pub fn forbid_outside_fields(event: &Event) {
    if within(event, "input").is_none() {
        event.prevent_default();
    }
}

/// The page goes out of sight, or away for good.
pub fn on_hidden(hidden: impl Fn() + Copy + 'static) {
    listen(&window(), "pagehide", Box::new(move |_| hidden()));
    let changed = move |_| {
        if document().hidden() || get(&document(), "visibilityState") == "hidden" {
            hidden();
        }
    };
    listen(&document(), "visibilitychange", Box::new(changed));
}
