//! A closure in a view updates its elements in place, so their animations would not start again.

use leptos::either::Either;
use leptos::prelude::*;

/// Makes new elements of its children for each key, and shows none without one.
#[component]
pub fn Anew(key: Memo<Option<u64>>, children: ChildrenFn) -> impl IntoView {
    // Only a change of type makes new elements. A `<For>` would too, but keeps a trace of each row.
    let mut is_left = false;
    move || {
        is_left = !is_left;
        let side = if is_left { Either::Left } else { Either::Right };
        key.get().map(|_| side(untrack(&*children)))
    }
}
