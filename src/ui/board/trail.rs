//! What a snake that wears a trail leaves on the last few cells behind it.

use leptos::prelude::*;

use super::shape::Tail;
use super::snake::SnakeState;
use crate::engine::Cell;

const MARKS: usize = 4;

/// The tail's number, its cell, and those that it has left, from the latest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Wake {
    number: u32,
    tip: Option<Cell>,
    left: [Option<Cell>; MARKS],
}

impl Wake {
    /// After a seek or an undo, it begins again.
    fn following(self, tail: Tail) -> Self {
        let (number, tip) = (tail.number, tail.tip.map(|pipe| pipe.segment.cell));
        let left = match number.checked_sub(self.number) {
            Some(0) if tip == self.tip => self.left,
            Some(1) => [self.tip, self.left[0], self.left[1], self.left[2]],
            _ => [None; MARKS],
        };
        Self { number, tip, left }
    }
}

#[component]
pub fn TrailView(snake: SnakeState) -> impl IntoView {
    let tail = snake.tail.follow(|&tail| tail);
    let wake =
        Memo::new(move |before| before.copied().unwrap_or(Wake::default()).following(tail.get()));
    // Each cell has its own tilt, so that a mark seems to stay there as it fades.
    let place = |Cell { x, y }| {
        format!("translate({x}00%, {y}00%) rotate({}deg)", (i32::from(x + 2 * y) % 5 - 2) * 14)
    };
    let mark = move |age: usize| {
        let transform = move || wake.read().left[age].map_or("scale(0)".into(), place);
        view! { <i style:transform=transform></i> }
    };
    view! { <div class="trail">{(0..MARKS).map(mark).collect_view()}</div> }
}
