//! The strip beside the board: a stage's goal, a race, a clock, and the controls of the kind of play.
//! In a plain game it is empty.

use leptos::prelude::*;

use super::guide::DescribeButton;
use super::kinds::KindControls;
use super::leave::LeaveButton;
use super::occasions::{OccasionBanner, OccasionControls, OccasionMark};
use super::splits::lead_name;
use crate::play::Scoring;
use crate::ui::board::BoardState;
use crate::ui::reactive::text;
use crate::ui::state::{use_language, use_preferences, use_summary};

#[component]
pub fn StatusBar() -> impl IntoView {
    let (summary, preferences, language) = (use_summary(), use_preferences(), use_language());
    let is_timed = move || {
        summary.with(|it| match it.scoring {
            Scoring::Sprint(_) => true,
            Scoring::Points(_) => {
                it.kind.is_steered_by_hand() && (it.setup.is_by_step() || preferences.read().timer)
            }
            Scoring::Rounds(_) => false,
        })
    };
    let race = move || {
        summary.read().race.map(|race| {
            let words = race.describe(summary.read().state, language.get());
            view! { <Standing id="race" lead_ms=race.lead_ms words /> }
        })
    };
    view! {
        <div class="status-bar">
            <OccasionBanner />
            <div class="standing">
                {race}
                <Show when=is_timed>
                    <GameTime />
                </Show>
                <OccasionMark />
            </div>
            <Show when=move || summary.read().is_guided>
                <DescribeButton />
            </Show>
            <Show when=move || summary.read().chosen_race().is_some()>
                <LeaveButton />
            </Show>
            <KindControls />
            <OccasionControls />
        </div>
    }
}

#[component]
fn GameTime() -> impl IntoView {
    let board: BoardState = expect_context();
    let (summary, language) = (use_summary(), use_language());
    let time = board.time.follow(move |time| {
        summary.read().setup.params().speed.measure(time.elapsed_ms, language.get())
    });
    let latest_split = move || {
        summary.read().scoring.latest_split().map(|split| {
            let words = split.describe(language.get());
            view! { <Standing id="split" lead_ms=split.lead_ms() words /> }
        })
    };
    view! {
        <p id="timer" translate="no" {..text(move || time.get())}></p>
        {latest_split}
    }
}

#[component]
fn Standing(id: &'static str, lead_ms: Option<i64>, words: String) -> impl IntoView {
    view! { <p id=id data-lead=lead_name(lead_ms) {..text(move || words.clone())}></p> }
}
