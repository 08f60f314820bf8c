//! Asking the browser not to clear what is stored.

use js_sys::Promise;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::page;
use super::promise::outcome;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<Promise, JsValue>;
}

/// Says whether it has agreed.
pub async fn ask_to_keep_storage() -> bool {
    outcome(persist()).await.is_ok_and(|answer| answer.is_truthy())
}

/// WebKit, which every browser on an iPhone is, does so after a week. An app on the home screen is spared.
pub fn clears_storage() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    agent.contains("AppleWebKit")
        && !agent.contains("Chrome/")
        && page::is_on_ios_home_screen() != Some(true)
}
