//! Rows take turns at their slow work, so that a long list does not hold up the page.

use std::cell::Cell;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{next_task, now};

const TURN_MS: f64 = 8.0;

thread_local! {
    static TURN_ENDS: Cell<f64> = const { Cell::new(0.0) };
}

/// Calls `work` until it gives a value, and lets the page answer between calls.
pub fn use_in_turns<T>(mut work: impl FnMut() -> Option<T> + 'static) -> ReadSignal<Option<T>>
where
    T: Send + Sync + 'static,
{
    let (value, set_value) = signal(None);
    TURN_ENDS.set(now() + TURN_MS);
    spawn_local(async move {
        // Until it is known, or its row has gone.
        while value.try_with_untracked(Option::is_none) == Some(true) {
            if now() > TURN_ENDS.get() {
                next_task().await;
                TURN_ENDS.set(now() + TURN_MS);
            } else if let Some(found) = work() {
                set_value.set(Some(found));
            }
        }
    });
    value
}
