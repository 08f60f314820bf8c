//! A `<For>` keeps a trace of every row that it ever had, until it is dropped.

use leptos::prelude::*;

use super::LastingSignal;

/// Makes its children anew each time that the number changes, and so frees those traces.
#[component]
pub fn Afresh(on: LastingSignal<u32>, children: ChildrenFn) -> impl IntoView {
    let number = on.follow(|&number| number);
    move || {
        number.get();
        children()
    }
}
