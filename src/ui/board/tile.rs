//! A `<div>` that sits still on one cell.

use leptos::prelude::*;

use crate::engine::Cell;

#[component]
pub fn Tile(
    #[prop(into)] class: String,
    /// With none, it has no place and no page hooks.
    #[prop(into)]
    cell: Option<Cell>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div
            class=format!("tile {class}")
            data-x=cell.map(|cell| cell.x)
            data-y=cell.map(|cell| cell.y)
            // With no `var()` in it, the browser need not work out the rest of the style again.
            // With only two sides given, WebKit would move it and keep its old picture.
            style:inset=cell.map(|Cell { x, y }| format!("{y}00% -{x}00% -{y}00% {x}00%"))
        >
            {children.map(|children| children())}
        </div>
    }
}
