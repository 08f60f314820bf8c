//! The strip beside the board: a stage's goal, a race, a sprint's clock, or the controls for watching.
//! In a plain game it is empty.

use leptos::prelude::*;

use super::board::BoardState;
use super::brief::{Brief, Par};
use super::button::Button;
use super::controller::Controller;
use super::guide::DescribeButton;
use super::hooks::{owned_memo, say, use_language, use_preferences, use_summary};
use super::step_controls::StepControls;
use super::watch_controls::{AutopilotControls, LeaveButton, ReplayControls};
use crate::play::Who;
use crate::text::Text;

#[component]
pub fn StatusBar() -> impl IntoView {
    let (summary, preferences, language) = (use_summary(), use_preferences(), use_language());
    let who = move || summary.read().who;
    let is_own_run = move || who() == Who::Player && summary.read().standing.is_none();
    let is_by_step =
        move || summary.read().setup.is_by_step() && matches!(who(), Who::Player | Who::TakenOver);
    let is_timed = move || {
        summary.read().goal().is_some() || is_by_step() || preferences.read().timer && is_own_run()
    };
    let is_attempt = move || summary.read().attempt.is_some() && who() == Who::Player;
    let is_on_drawn_map =
        move || summary.read().setup.map().is_some() && summary.read().attempt.is_none();
    let race = move || {
        let summary = summary.get();
        summary.race.map(|race| {
            let text = race.describe(&summary, language.get());
            view! { <Standing id="race" lead_ms=race.lead_ms text /> }
        })
    };
    view! {
        <div class="status-bar">
            <Show when=is_attempt>
                <Brief />
            </Show>
            <div class="standing">
                {race}
                <Show when=is_timed>
                    <GameTime />
                </Show>
                <Show when=move || is_attempt() && summary.read().standing.is_none()>
                    <Par />
                </Show>
            </div>
            <Show when=move || preferences.read().guide.is_some()>
                <DescribeButton />
            </Show>
            <Show when=is_by_step>
                <StepControls />
            </Show>
            <Show when=is_on_drawn_map>
                <EditButton />
            </Show>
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
fn EditButton() -> impl IntoView {
    let controller: Controller = expect_context();
    let summary = use_summary();
    let on_press = move || {
        let setup = summary.get().setup;
        controller.open_editor(|session| session.open_map_of(setup.params()));
    };
    view! { <Button action="edit" label=say(Text::Edit) on_press /> }
}

#[component]
fn GameTime() -> impl IntoView {
    let BoardState { elapsed_ms, .. } = expect_context();
    let (summary, language) = (use_summary(), use_language());
    let time = owned_memo(move || {
        summary.read().setup.params().speed.measure(elapsed_ms.get(), language.get())
    });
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
