//! Rows and pictures take turns at their slow work, so that a page with many is not held up.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::next_task;

/// Calls `work` until it gives a value, each time in a task of its own.
pub fn use_in_turns<T>(mut work: impl FnMut() -> Option<T> + 'static) -> ReadSignal<Option<T>>
where
    T: Send + Sync + 'static,
{
    let (value, set_value) = signal(None);
    spawn_local(async move {
        next_task().await;
        while !value.is_disposed() {
            match work() {
                None => next_task().await,
                found => return set_value.set(found),
            }
        }
    });
    value
}
