//! A word for points won or lost, a level or a new best. It shows beside the score, where it hides no cell.

use leptos::prelude::*;

use super::board::BoardState;
use super::hooks::{owned_memo, use_language};
use crate::engine::GameEvent;
use crate::play::PlayEvent;
use crate::text::{Language, Text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cheer {
    Bonus(u32),
    Penalty(u32),
    Level(u8),
    NewBest,
}

impl Cheer {
    pub const fn of(event: PlayEvent) -> Option<Self> {
        match event {
            PlayEvent::Game(GameEvent::Bonus(points)) => Some(Self::Bonus(points)),
            PlayEvent::Game(GameEvent::Level(level)) => Some(Self::Level(level)),
            PlayEvent::Game(GameEvent::Penalty(points)) => Some(Self::Penalty(points)),
            PlayEvent::NewBest => Some(Self::NewBest),
            _ => None,
        }
    }

    fn describe(self, language: Language) -> String {
        match self {
            Self::Bonus(points) => format!("+{points}"),
            Self::Penalty(points) => format!("−{points}"),
            Self::Level(level) => language.fill(Text::LevelIs, &[&level]),
            Self::NewBest => language.say(Text::NewBest).to_owned(),
        }
    }
}

/// Each cheer is a new element that fades by itself, so it needs no timer.
#[component]
pub fn Toast() -> impl IntoView {
    let board: BoardState = expect_context();
    let language = use_language();
    let latest = owned_memo(move || board.cheer.get());
    view! {
        <For each=move || latest.get() key=|(step, _)| *step let((_, cheer))>
            <p class="toast" aria-hidden="true">
                {cheer.describe(language.get_untracked())}
            </p>
        </For>
    }
}
