//! How the arena's views read the game. Most of its steps do not wake the session's signal.

use leptos::prelude::*;

use crate::engine::Game;
use crate::engine::arena::Arena;
use crate::play::{KindSummary, State};
use crate::rival::arena::CAST;
use crate::text::Text;
use crate::ui::board::BoardState;
use crate::ui::state::{Controller, use_session};

/// While the game runs, it changes once in so many steps, on the first of a beat, when a frame is
/// drawn anyway. Otherwise it changes with every step, and with the play and its state.
pub fn use_steps(every: u32) -> Memo<(u32, (u32, State))> {
    let board: BoardState = expect_context();
    let play = use_session(|session| (session.play_number(), session.play().state()));
    board.time.follow(move |time| {
        let (number, state) = play.get();
        let every = if state == State::Running { every } else { 1 };
        (time.steps.div_ceil(every), (number, state))
    })
}

/// Any part of the game, looked at again once in so many steps.
pub fn use_arena<T>(
    every: u32,
    select: impl Fn(&Game, &Arena) -> T + Send + Sync + 'static,
) -> Memo<T>
where
    T: Default + PartialEq + Send + Sync + 'static,
{
    let (controller, steps): (Controller, _) = (expect_context(), use_steps(every));
    Memo::new(move |_| {
        steps.get();
        controller.read(|session| {
            let game = session.play().game();
            game.arena().map(|arena| select(game, arena)).unwrap_or_default()
        })
    })
}

/// Gives each snake's name.
pub fn use_names() -> impl Fn(usize) -> Text + Copy + Send + Sync {
    let first = use_session(|session| match session.play().kind() {
        KindSummary::Arena => Text::You,
        KindSummary::Autoplay(_) => Text::Autopilot,
        _ => Text::RecordedPlayer,
    });
    move |snake| if snake == 0 { first.get() } else { CAST[snake].0 }
}

/// Its `data-character`, which gives it its hat.
pub fn character_of(snake: usize) -> &'static str {
    CAST[snake].1.into()
}
