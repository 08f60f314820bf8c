//! Thousands of cells take too long to make in one task, so they come in batches.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::next_task;

/// More than the snake or the walls of any ordinary board.
pub const CELLS_PER_BATCH: usize = 900;
/// Each has a drawing, and costs as much as many cells.
pub const PIECES_PER_BATCH: usize = 40;

/// The list, or as much of it as has had its turn.
pub fn use_in_batches<T>(per_batch: usize, whole: Memo<Vec<T>>) -> Memo<Vec<T>>
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (allowed, set_allowed) = signal(per_batch);
    Effect::new(move || match (whole.read().len(), allowed.get()) {
        (length, now) if length >= now => spawn_local(async move {
            next_task().await;
            set_allowed.try_set(now + per_batch);
        }),
        // So that the next long list comes in batches too.
        (length, now) if now > length + per_batch => set_allowed.set(length + per_batch),
        _ => {}
    });
    Memo::new(move |_| whole.read().iter().take(allowed.get()).cloned().collect())
}
