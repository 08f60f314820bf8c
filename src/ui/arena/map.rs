//! The whole arena, small.

use leptos::prelude::*;

use super::hooks::use_arena;
use crate::engine::arena::{Arena, SIZE};
use crate::engine::{Cell, Game, Snake};
use crate::ui::board::Pipe;
use crate::ui::parts::dots;

/// At its scale, a snake moves about a pixel a beat.
const STEPS_PER_DRAWING: u32 = 6;

/// Each is an SVG path.
#[derive(Clone, Default, PartialEq, Eq)]
struct Drawing {
    scraps: String,
    others: String,
    leaders: String,
    own: String,
    own_head: String,
}

impl Drawing {
    fn of(game: &Game, arena: &Arena) -> Self {
        let mut drawing =
            Self { scraps: dots(arena.scraps().map(|scrap| scrap.cell)), ..Self::default() };
        for (number, snake) in game.scene().living() {
            let path = match number {
                0 => &mut drawing.own,
                _ if game.scene().place_of(number) == 1 => &mut drawing.leaders,
                _ => &mut drawing.others,
            };
            path.push_str(&outline(snake));
        }
        Self { own_head: dots(game.snake().take(1)), ..drawing }
    }
}

/// Through its bends alone, which are far fewer than its cells.
fn outline(snake: &Snake) -> String {
    let pipes =
        (snake.tail_number()..snake.head_number()).filter_map(|number| Pipe::of(snake, number));
    let bends =
        pipes.filter(|pipe| pipe.leaves != pipe.segment.entered).map(|pipe| pipe.segment.cell);
    let corners = [snake.tail().cell].into_iter().chain(bends).chain([snake.head().cell]);
    format!("M{}", corners.map(|Cell { x, y }| format!("{x} {y} ")).collect::<String>())
}

#[component]
pub fn SmallMap() -> impl IntoView {
    let drawing = use_arena(STEPS_PER_DRAWING, Drawing::of);
    let path = move |class: &'static str, part: fn(&Drawing) -> &String| {
        view! { <path class=class d=move || part(&drawing.read()).clone() /> }
    };
    view! {
        <div class="small-map" aria-hidden="true">
            <svg viewBox=format!("-1 -1 {} {}", SIZE.cols + 1, SIZE.rows + 1)>
                {path("scraps", |it| &it.scraps)}
                {path("others", |it| &it.others)}
                {path("leaders", |it| &it.leaders)}
                {path("own", |it| &it.own)}
                {path("own-head", |it| &it.own_head)}
            </svg>
        </div>
    }
}
