//! What a game has earned, on its end card.

use leptos::prelude::*;

use super::art::PrizeArt;
use crate::path::{Garment, Prize};
use crate::play::{has_won_daily_medal, prizes_won};
use crate::text::{Joint, Message, Text, phrase};
use crate::ui::parts::Button;
use crate::ui::reactive::use_in_turns;
use crate::ui::state::{Controller, use_session};
use crate::ui::words::{say, text};

#[component]
pub fn Earned() -> impl IntoView {
    let controller: Controller = expect_context();
    let (prizes, has_daily_medal) = (use_session(prizes_won), use_session(has_won_daily_medal));
    Effect::new(move || {
        if has_daily_medal.get() || !prizes.read().is_empty() {
            controller.with_audio(|audio, session| audio.applaud(session));
        }
    });
    move || (!prizes.read().is_empty()).then(|| view! { <Prizes prizes=prizes.get() /> })
}

#[component]
fn Prizes(mut prizes: Vec<Prize>) -> impl IntoView {
    let rank = |prize: &Prize| match prize {
        Prize::Medal(..) => 0,
        Prize::Wearable(_) => 1,
        Prize::Feat(_) => 2,
    };
    prizes.sort_by_key(rank);
    let names: Vec<Message> = prizes.iter().map(|prize| prize.name()).collect();
    let (first, rest) = match prizes.first() {
        Some(Prize::Feat(_)) => (Text::FeatDone.into(), names.as_slice()),
        _ => names.split_first().map(|(first, rest)| (first.clone(), rest)).unwrap_or_default(),
    };
    let garment =
        |prize: &Prize| if let Prize::Wearable(it) = prize { Some(it.garment) } else { None };
    let garments: Vec<Garment> = prizes.iter().filter_map(garment).collect();
    // A screen reader says what comes into a live region, and not what it began with.
    let spoken = phrase::you_earned(Joint::Comma.join(names.clone()));
    let spoken = use_in_turns(move || Some(spoken.clone()));
    prizes.dedup_by_key(|prize| rank(prize));
    view! {
        <div id="earned" class="earned">
            <span class="trophies" aria-hidden="true">
                {prizes.into_iter().map(|prize| view! { <PrizeArt prize is_won=true /> }).collect_view()}
            </span>
            <p aria-hidden="true">
                <b>{say(first)}</b>
                <small>{say(Joint::DOT.join(rest.to_vec()))}</small>
            </p>
            <p class="unseen" aria-live="polite" {..text(move || spoken.get())}></p>
            {(!garments.is_empty()).then(|| view! { <WearButton garments /> })}
        </div>
    }
}

/// Of two hats, the later goes on.
#[component]
fn WearButton(garments: Vec<Garment>) -> impl IntoView {
    let controller: Controller = expect_context();
    let last = garments.last().copied();
    let is_worn = use_session(move |it| last.is_some_and(|last| last.is_worn(it.preferences())));
    let put_on = move || {
        controller.update(|session| {
            let store = session.store_mut();
            store.change_preferences(|all| garments.iter().for_each(|it| it.put_on(all)));
        });
    };
    let label = Signal::derive(move || if is_worn.get() { Text::Worn } else { Text::Wear }.into());
    view! { <Button action="wear" label pressed=is_worn on_press=put_on /> }
}
