//! The card's words and figures.

use leptos::prelude::*;

use super::actions::{Actions, Offer, Shortcuts};
use super::placing::{Stage, keep_placed};
use super::share::{SharedLink, Sharing};
use super::switches::Switches;
use crate::play::{Card, Outcome, State};
use crate::text::{Message, Text};
use crate::ui::game::kinds::{ArenaSlot, KindSlot};
use crate::ui::game::spot::PathSpot;
use crate::ui::parts::Stars;
use crate::ui::reactive::Anew;
use crate::ui::state::{Arrivals, Slot, Spot, use_preferences, use_session, use_summary};
use crate::ui::words::{Wording, say, saying, text};

#[component]
pub fn CardOverBoard(stage: Stage) -> impl IntoView {
    let showing = use_session(|session| {
        let (play, state) = (session.play(), session.play().state());
        let key = u64::from(session.play_number()) * 2 + u64::from(state == State::Ended);
        play.kind().has_card(state).then_some(key)
    });
    // Each end gets an element of its own, which appears, and has shared nothing yet.
    view! { <Anew key=showing><Face stage /></Anew> }
}

#[component]
fn Face(stage: Stage) -> impl IntoView {
    let summary = use_summary();
    let language = expect_context::<Wording>().0.follow(|words| words.language);
    let card = Memo::new(move |_| Card::of(&summary.read()).unwrap_or_default());
    let (sharing, has_ended) = (Sharing::default(), summary.read_untracked().state == State::Ended);
    let has_path = expect_context::<Arrivals>().path.follow(Option::is_some);
    let element = keep_placed(stage, move || {
        let shared = (sharing.is_asked.get(), sharing.copied.read().is_some());
        (summary.get(), language.get(), has_path.get(), shared)
    });

    // So that no line begins with a dot.
    let told = saying(move || card.get().caption);
    let caption = move || told.read().replace(" ·", "\u{a0}·");
    let outcome = Memo::new(move |_| card.read().outcome.clone());
    let fact = |line: Message| view! { <p class="fact" {..text(move || line.clone())}></p> };
    let preferences = use_preferences();
    let hints = move || {
        card.read().start_hint.map(|hint| {
            let is_outdated = hint.keys == Text::KeysHint && !preferences.read().keys.is_usual_for(0);
            view! {
                <p class="hint keys">{say(if is_outdated { Text::ArrowsHint } else { hint.keys })}</p>
                <p class="hint touch">{say(hint.touch)}</p>
            }
        })
    };
    view! {
        <div
            node_ref=element
            class="card"
            class:has-switches=!has_ended
            class:has-best=move || outcome.read().as_ref().is_some_and(|it| it.is_best)
            data-tone=move || if outcome.read().is_some() { "ended" } else { "waiting" }
        >
            <div class="headline">
                {move || outcome.get().map(|it| view! { <p id="result" class="result" {..text(move || it.figure.clone())}></p> })}
                <div class="words">
                    <h2 {..text(move || card.get().title)}></h2>
                    <p class="caption" {..text(caption)}></p>
                    <div class="facts">{move || card.get().facts.into_iter().map(fact).collect_view()}</div>
                    {hints}
                </div>
            </div>
            {move || outcome.get().map(|outcome| view! { <Merits outcome /> })}
            <ArenaSlot at=Slot::Card />
            <PathSpot at=Spot::Earned />
            <Actions sharing />
            <KindSlot at=Slot::Card />
            <PathSpot at=Spot::Onward />
            <Shortcuts />
            <Offer />
            {(!has_ended).then(|| view! { <Switches /> })}
            {has_ended.then(|| view! { <SharedLink sharing /> })}
        </div>
    }
}

/// The stars, a bar for how near the mark it came, and the splits.
#[component]
fn Merits(outcome: Outcome) -> impl IntoView {
    let Outcome { stars, percent, has_splits, .. } = outcome;
    view! {
        {stars.map(|won| view! { <Stars won /> })}
        {percent.map(|percent| view! { <div class="meter" style=("--percent", percent.to_string())></div> })}
        {has_splits.then(|| view! { <PathSpot at=Spot::Splits /> })}
    }
}
