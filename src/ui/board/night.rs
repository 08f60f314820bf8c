//! The dark, and the holes that lights make in it.
//!
//! The first lantern carries the dark with it, and so glides. Every other light is a hole in a mask.
//! Blending them all would be simpler, but WebKitGTK cannot blend what is animated.

use leptos::prelude::*;

use super::pieces::Pieces;
use super::rows::Rows;
use crate::engine::{Cell, Piece};

#[component]
pub fn Night(lights: Rows) -> impl IntoView {
    let mask = lights.list.follow(|rows| {
        let mut rows = rows.clone();
        let first_lantern =
            rows.iter().position(|row| row.piece.get_untracked().0.countdown.is_some());
        rows.remove(first_lantern?);
        let holes: Vec<_> = rows.iter().map(|row| hole(row.piece.get().0)).collect();
        (!holes.is_empty())
            .then(|| format!("linear-gradient(#000 0 0) subtract, {}", holes.join(", ")))
    });
    view! {
        <div class="night" style:mask=move || mask.get()>
            <div class="layer">
                <Pieces rows=lights />
            </div>
        </div>
    }
}

/// Each is an image no larger than itself, or the browser would fill the whole board for every one.
/// A lantern's countdown is how far it reaches.
fn hole(Piece { cell: Cell { x, y }, countdown, .. }: Piece) -> String {
    let radius = match countdown {
        Some(reach) => format!("var(--lantern) * {} / 100", reach.percent_left()),
        None => "var(--glow)".into(),
    };
    let [left, top] = [x, y].map(|place| format!("calc(var(--cell) * {place}.5 - {radius})"));
    format!("var(--hole) {left} {top} / calc(2 * {radius}) calc(2 * {radius}) no-repeat")
}
