//! The strip beside the board: a race, a sprint's clock, or the controls for watching. In a plain game it
//! is empty.

use leptos::prelude::*;

use super::board::BoardState;
use super::hooks::{owned_memo, use_language, use_preferences, use_summary};
use super::watch_controls::{AutopilotControls, LeaveButton, ReplayControls};
use crate::play::Who;
use crate::text::clock;

#[component]
pub fn StatusBar() -> impl IntoView {
    let (summary, preferences, language) = (use_summary(), use_preferences(), use_language());
    let who = move || summary.read().who;
    let is_own_run = move || who() == Who::Player && summary.read().standing.is_none();
    let is_timed =
        move || summary.read().goal().is_some() || preferences.read().timer && is_own_run();
    let race = move || {
        let summary = summary.get();
        summary.race.map(|race| {
            let text = race.describe(&summary, language.get());
            view! { <Standing id="race" lead_ms=race.lead_ms text /> }
        })
    };
    view! {
        <div class="status-bar">
            <div class="standing">
                {race} <Show when=is_timed>
                 <GameTime />
                </Show>
            </div>
            <Show when=move || summary.read().is_race>
                <LeaveButton />
            </Show>
            <Show when=move || who() == Who::Replay>
                <ReplayControls />
            </Show>
            <Show when=move || matches!(who(), Who::Autopilot | Who::TakenOver)>
                <AutopilotControls />
            </Show>
        </div>
    }
}

#[component]
fn GameTime() -> impl IntoView {
    let BoardState { elapsed_ms, .. } = expect_context();
    let (summary, language) = (use_summary(), use_language());
    let time = owned_memo(move || clock(elapsed_ms.get()));
    let latest_split = move || {
        summary.read().latest_split().map(|split| {
            let text = split.describe(language.get());
            view! { <Standing id="split" lead_ms=split.lead_ms() text /> }
        })
    };
    view! {
        <p id="timer" translate="no" prop:textContent=time></p>
        {latest_split}
    }
}

#[component]
fn Standing(id: &'static str, lead_ms: Option<i64>, text: String) -> impl IntoView {
    view! { <p id=id data-lead=lead_name(lead_ms) prop:textContent=text></p> }
}

/// The `data-lead` that colours a gap.
pub const fn lead_name(lead_ms: Option<i64>) -> &'static str {
    match lead_ms {
        Some(1..) => "ahead",
        Some(..=-1) => "behind",
        _ => "level",
    }
}
