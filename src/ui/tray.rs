//! The strip beside the board: a race, the timer, or the controls for watching. In a plain game it
//! is empty.

use crate::play::Who;
use crate::text::clock;
use leptos::prelude::*;

use super::board::Picture;
use super::built::{Built, IntoBuilt};
use super::live::{dynamic, keyed, live, when};
use super::state::State;
use super::transport::{AutopilotControls, ReplayControls};
use super::words::language;

#[component]
pub fn Tray() -> Built {
    let State { summary, preferences, .. } = expect_context();
    let Picture { elapsed_ms, .. } = expect_context();
    let who = move || summary.read().who;
    let controls = move || match who() {
        Who::Player => None,
        Who::Replay => Some(view! { <ReplayControls /> }),
        Who::Autopilot | Who::TakenOver => Some(view! { <AutopilotControls /> }),
    };
    let race = move || {
        let summary = summary.read();
        summary.race.map(|race| standing("race", race.lead_ms, race.describe(&summary, language())))
    };
    let is_timed = move || preferences.read().timer && who() == Who::Player;
    let timer = move || view! { <p id="timer">{live(move || clock(elapsed_ms.get()))}</p> };
    let split = move || {
        let latest = summary.read().splits.into_iter().flatten().last().filter(|_| is_timed())?;
        Some(standing("split", latest.lead_ms, latest.describe(language())))
    };
    view! {
        <div class="tray">
            <div class="standing">{dynamic(race)} {when(is_timed, timer)} {dynamic(split)}</div>
            {keyed(move || who() as u16, controls)}
        </div>
    }
    .built()
}

fn standing(id: &'static str, lead_ms: Option<i64>, text: String) -> Built {
    let lead = match lead_ms {
        Some(1..) => "ahead",
        Some(..=-1) => "behind",
        _ => "level",
    };
    view! { <p id=id data-lead=lead>{text}</p> }.built()
}
