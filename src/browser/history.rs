//! A spare entry in the history, for Back to use up while the menu is open.
//!
//! Closing the menu leaves the entry there, since going back takes effect only later, and would
//! then undo the address of a game that had begun meanwhile.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

const SPARE: &str = "spare";
const BEFORE_SPARE: &str = "before-spare";

fn is_at(mark: &str) -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == mark)
}

pub fn add_spare_entry() {
    if let Ok(history) = window().history()
        && !is_at(SPARE)
    {
        let _ = history.replace_state(&BEFORE_SPARE.into(), "");
        let _ = history.push_state(&SPARE.into(), "");
    }
}

/// Whether Back has just left the spare entry. It says so once.
pub fn take_return_from_spare_entry() -> bool {
    is_at(BEFORE_SPARE)
        && window().history().and_then(|history| history.replace_state(&JsValue::NULL, "")).is_ok()
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}
