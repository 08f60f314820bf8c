//! The dark, and the holes that lights make in it.
//!
//! The first lantern carries the dark with it, and so glides. Every other light is a hole in a mask.
//! Blending them all would be simpler, but WebKitGTK cannot blend what is animated.

use leptos::prelude::*;

use super::pieces::Pieces;
use super::rows::Rows;
use crate::engine::{Cell, Piece};
use crate::ui::hooks::owned_memo;

#[component]
#[inline(never)]
pub fn Night(lights: Rows) -> AnyView {
    let mask = owned_memo(move || {
        let mut rows = lights.list.get();
        let first_lantern =
            rows.iter().position(|row| row.piece.get_untracked().0.countdown.is_some());
        rows.remove(first_lantern?);
        Some(rows.iter().map(|row| hole(row.piece.get().0)).collect::<Vec<_>>().join(", "))
    });
    view! {
        <div class="night" style:mask-image=move || mask.get()>
            <div class="layer">
                <Pieces rows=lights />
            </div>
        </div>
    }
    .into_any()
}

/// A lantern's countdown is how far it reaches.
fn hole(Piece { cell: Cell { x, y }, countdown, .. }: Piece) -> String {
    let radius = match countdown {
        Some(reach) => format!("calc(var(--lantern) * {} / 100)", reach.percent_left()),
        None => "var(--glow)".into(),
    };
    let centre = format!("calc(var(--cell) * {x}.5) calc(var(--cell) * {y}.5)");
    format!("radial-gradient(circle {radius} at {centre}, var(--fade))")
}
