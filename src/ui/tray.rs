//! The strip beside the board: a race, the timer, or the controls for watching. In a plain game it
//! is empty.

use leptos::prelude::*;
use snake::play::Who;
use snake::text::clock;

use super::board::Picture;
use super::state::State;
use super::transport::{AutopilotControls, ReplayControls};
use super::words::language;

#[component]
pub fn Tray() -> impl IntoView {
    let State { summary, preferences, .. } = expect_context();
    let Picture { elapsed_ms, .. } = expect_context();
    // The summary changes with every food, and controls must not be rebuilt under a finger.
    let who = Memo::new(move |_| summary.read().who);
    let controls = move || match who.get() {
        Who::Player => ().into_any(),
        Who::Replay => view! { <ReplayControls /> }.into_any(),
        Who::Autopilot | Who::TakenOver => view! { <AutopilotControls /> }.into_any(),
    };
    let race = move || {
        let summary = summary.read();
        summary.race.map(|race| {
            view! { <p id="race" data-lead=lead(race.lead_ms)>{language().race(&race, &summary)}</p> }
        })
    };
    let timer = move || {
        (preferences.read().timer && who.get() == Who::Player).then(|| {
            let latest = move || summary.read().splits.into_iter().flatten().last();
            view! {
                <p id="timer">{move || clock(elapsed_ms.get())}</p>
                <p id="split" data-lead=move || lead(latest().and_then(|split| split.lead_ms))>
                    {move || latest().map(|split| language().split(&split)).unwrap_or_default()}
                </p>
            }
        })
    };
    view! {
        <div class="tray">
            <div class="standing">{race} {timer}</div>
            {controls}
        </div>
    }
}

const fn lead(lead_ms: Option<i64>) -> &'static str {
    match lead_ms {
        Some(1..) => "ahead",
        Some(..=-1) => "behind",
        _ => "level",
    }
}
