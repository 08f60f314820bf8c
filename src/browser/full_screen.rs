//! The whole screen for the page, where the browser allows it. An iPhone's does not.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;

use super::promise::let_be;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["document", "documentElement"], js_name = requestFullscreen)]
    fn enter() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = document, js_name = exitFullscreen)]
    fn leave() -> Result<Promise, JsValue>;
}

pub fn is_available() -> bool {
    document().fullscreen_enabled()
}

pub fn is_on() -> bool {
    document().fullscreen_element().is_some()
}

pub fn toggle() {
    let_be(if is_on() { leave() } else { enter() });
}
