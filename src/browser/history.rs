//! Spare entries in the history, for Back to use up: one for each thing that it should close.
//!
//! Closing one otherwise leaves its entry there, since going back takes effect only later, and would
//! then undo the address of a game that had begun meanwhile.

use leptos::prelude::window;

/// How many spare entries lead up to this one. `None` for one that the page has not marked.
pub fn depth() -> Option<u8> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u8)
}

/// Each is added as its thing opens, since a browser skips those that came with no gesture.
pub fn deepen_to(wanted: u8) {
    let Ok(history) = window().history() else { return };
    if depth().is_none() && wanted > 0 {
        let _ = history.replace_state(&0.into(), "");
    }
    for next in (depth().unwrap_or(0)..wanted).map(|depth| depth + 1) {
        let _ = history.push_state(&next.into(), "");
    }
}

/// Goes back past all that are left.
pub fn leave() {
    let entries = i32::from(depth().unwrap_or(0)) + 1;
    let _ = window().history().and_then(|history| history.go_with_delta(-entries));
}
