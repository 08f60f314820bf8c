//! The strip beside the board: a stage's goal, a race, a clock, and the controls of the kind of play.
//! In a plain game it is empty.

use leptos::prelude::*;

use super::guide::DescribeButton;
use super::kinds::{ArenaSlot, KindSlot};
use super::leave::LeaveButton;
use super::occasions::{OccasionBanner, OccasionControls, OccasionMark};
use super::splits::lead_name;
use crate::play::Scoring;
use crate::text::Message;
use crate::ui::board::BoardState;
use crate::ui::state::{Slot, use_preferences, use_summary};
use crate::ui::words::text;

#[component]
pub fn StatusBar() -> impl IntoView {
    let (summary, preferences) = (use_summary(), use_preferences());
    let is_timed = move || {
        summary.with(|it| match it.scoring {
            Scoring::Sprint(_) => true,
            Scoring::Points(_) => {
                it.kind.is_steered_by_hand() && (it.setup.is_by_step() || preferences.read().timer)
            }
            Scoring::Rounds(_) | Scoring::Placing(_) => false,
        })
    };
    let race = move || {
        summary.read().race.map(|race| {
            let words = race.describe(summary.read().state);
            view! { <Standing id="race" lead_ms=race.lead_ms words /> }
        })
    };
    view! {
        <div class="status-bar">
            <OccasionBanner />
            <ArenaSlot at=Slot::Controls />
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
            <KindSlot at=Slot::Controls />
            <OccasionControls />
        </div>
    }
}

#[component]
fn GameTime() -> impl IntoView {
    let board: BoardState = expect_context();
    let summary = use_summary();
    let time =
        board.time.follow(move |time| summary.read().setup.params().speed.measure(time.elapsed_ms));
    let latest_split = move || {
        summary.read().scoring.latest_split().map(|split| {
            let words = split.describe();
            view! { <Standing id="split" lead_ms=split.lead_ms() words /> }
        })
    };
    view! {
        <p id="timer" translate="no" {..text(move || time.get())}></p>
        {latest_split}
    }
}

#[component]
fn Standing(id: &'static str, lead_ms: Option<i64>, words: Message) -> impl IntoView {
    view! { <p id=id data-lead=lead_name(lead_ms) {..text(move || words.clone())}></p> }
}
