//! The longest few, and the player.

use std::cmp::Reverse;

use leptos::prelude::*;

use super::hooks::{use_arena, use_names};
use crate::engine::Scene;
use crate::text::Text;
use crate::ui::words::{say, text};

const ROWS: usize = 4;
/// Any more often, and it would be costly to draw and hard to read.
const STEPS_PER_LOOK: u32 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rank {
    pub snake: usize,
    pub place: usize,
    pub length: usize,
}

/// The last row is the player's, unless they have one above it.
pub fn ranks(scene: &Scene) -> [Rank; ROWS] {
    let mut snakes: Vec<usize> = (0..scene.snakes.len()).collect();
    snakes.sort_by_key(|&snake| Reverse(scene.length_of(snake)));
    if !snakes[..ROWS].contains(&0) {
        snakes[ROWS - 1] = 0;
    }
    std::array::from_fn(|row| {
        let snake = snakes[row];
        Rank { snake, place: scene.place_of(snake), length: scene.length_of(snake) }
    })
}

#[component]
pub fn Ranking() -> impl IntoView {
    let (ranks, names) = (use_arena(STEPS_PER_LOOK, |game, _| ranks(game.scene())), use_names());
    let row = move |row: usize| {
        let snake = Memo::new(move |_| ranks.read()[row].snake);
        view! {
            <li class=move || format!("of-{}", snake.get())>
                <b {..text(move || ranks.read()[row].place)}></b>
                <span {..text(move || names(snake.get()))}></span>
                <data {..text(move || ranks.read()[row].length)}></data>
            </li>
        }
    };
    view! { <ol id="ranking" aria-label=say(Text::Ranking)>{(0..ROWS).map(row).collect_view()}</ol> }
}
