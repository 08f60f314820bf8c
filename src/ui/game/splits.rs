//! A list of splits with the best segments, and the colour of a gap.

use leptos::prelude::*;

use crate::play::Split;
use crate::text::{Text, clock, phrase, plain_seconds};
use crate::ui::state::use_summary;
use crate::ui::words::{say, text};

/// Until one is reached, it shows the time to beat.
#[component]
pub fn SplitList() -> impl IntoView {
    let summary = use_summary();
    let splits = Memo::new(move |_| summary.read().scoring.splits());
    let row = move |split: Split| {
        let time = move || split.time_ms.or(split.best_ms).map_or("–".into(), clock);
        let segment = |ms| view! { <small class="best-segment" class:gold-segment=split.is_gold>"★ " {plain_seconds(ms)}</small> };
        view! {
            <li class:to-come=split.time_ms.is_none()>
                <span {..text(move || phrase::food_count(split.foods))}></span>
                {split.best_segment_ms.map(segment)}
                <span data-lead=lead_name(split.lead_ms()) {..text(move || split.gap().unwrap_or_default())}></span>
                <b {..text(time)}></b>
            </li>
        }
    };
    let sum = move || {
        let words = phrase::sum_of_best(clock(Split::sum_of_best(&splits.read())?));
        Some(view! { <p class="sum-of-best">{say(words)}</p> })
    };
    view! {
        <div class="split-list">
            <ul class="splits" aria-label=say(Text::Splits)>
                {move || splits.get().into_iter().map(row).collect_view()}
            </ul>
            {sum}
        </div>
    }
}

/// The `data-lead` that colours a gap.
pub const fn lead_name(lead_ms: Option<i64>) -> &'static str {
    match lead_ms {
        Some(1..) => "ahead",
        Some(..=-1) => "behind",
        _ => "level",
    }
}
