//! A closure in a view updates its elements in place, so their animations would not start again.

use leptos::prelude::*;

/// Makes new elements of its children for each key, and shows none without one.
#[component]
pub fn Anew(#[prop(into)] key: Signal<Option<u64>>, children: ChildrenFn) -> impl IntoView {
    view! { <For each=move || key.get() key=|key| *key children=move |_| children() /> }
}
