//! What a large screen shows beside the board: the mode, the splits and the keys.

use leptos::prelude::*;

use super::hooks::{say, use_guided, use_language, use_session, use_summary};
use super::status_bar::lead_name;
use crate::journey::Challenge;
use crate::play::Split;
use crate::text::{Text, clock};

const KEYS: [(&str, Text); 8] = [
    ("← ↑ ↓ →", Text::Steer),
    ("W A S D", Text::BlueSnake),
    ("← ↑ ↓ →", Text::OrangeSnake),
    ("Space", Text::StartOrPause),
    ("R", Text::Restart),
    ("Z", Text::Undo),
    ("H", Text::Hint),
    ("I", Text::Describe),
];

#[component]
pub fn SidePanel() -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let (plan, splits) =
        (Memo::new(move |_| summary.read().plan()), Memo::new(move |_| summary.read().splits));
    let has_two_people = use_session(|session| session.round().has_two_people());
    let is_guided = use_guided();
    let key = |(name, action): (&'static str, Text)| {
        let is_hidden = move || match action {
            Text::Steer => has_two_people.get(),
            Text::BlueSnake | Text::OrangeSnake => !has_two_people.get(),
            Text::Undo => !summary.read().setup.is_by_step(),
            Text::Hint => !plan.read().challenge.is_some_and(Challenge::is_puzzle),
            Text::Describe => !is_guided.get(),
            _ => false,
        };
        view! {
            <li hidden=is_hidden>
                {say(action)} <kbd>{name}</kbd>
            </li>
        }
    };
    view! {
        <div class="side-panel">
            <h2 prop:textContent=move || plan.read().describe(language.get())></h2>
            <ul id="splits" aria-label=say(Text::Splits)>
                {move || {
                    let row = |split: Split| {
                        let foods = language.get().fill(Text::FoodCount, &[&split.foods]);
                        view! { <SplitRow split foods /> }
                    };
                    splits.get().into_iter().flatten().map(row).collect_view()
                }}
            </ul>
            <ul class="key-list">{KEYS.map(key)}</ul>
        </div>
    }
}

/// Until it is reached, it shows the time to beat.
#[component]
fn SplitRow(split: Split, foods: String) -> impl IntoView {
    let time = split.time_ms.or(split.best_ms).map_or("–".into(), clock);
    view! {
        <li class:to-come=split.time_ms.is_none()>
            <span prop:textContent=foods></span>
            <span
                data-lead=lead_name(split.lead_ms())
                prop:textContent=split.gap().unwrap_or_default()
            ></span>
            <b prop:textContent=time></b>
        </li>
    }
}
