//! The length, the time that is left, and the best.

use leptos::prelude::*;

use super::hooks::use_arena;
use crate::play::Scoring;
use crate::text::Text;
use crate::ui::game::Figure;
use crate::ui::state::use_summary;

const LAST_SECONDS: u64 = 10;

#[component]
pub fn Figures() -> impl IntoView {
    let summary = use_summary();
    let length = use_arena(1, |game, _| game.score().to_string());
    let seconds = use_arena(1, |_, arena| arena.ms_left().div_ceil(1000));
    let time = move || format!("{}:{:02}", seconds.get() / 60, seconds.get() % 60);
    let best = move || match summary.read().scoring {
        Scoring::Placing(placing) => placing.best.to_string(),
        _ => String::new(),
    };
    view! {
        <div class="figures" class:closing=move || (1..=LAST_SECONDS).contains(&seconds.get())>
            <Figure id="score" label=Text::Length digits=length.into() />
            <Figure id="timer" label=Text::TimeLeft digits=Signal::derive(time) />
            <Figure id="best" label=Text::Best digits=Signal::derive(best) />
        </div>
    }
}
