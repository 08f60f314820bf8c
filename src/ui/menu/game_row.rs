//! A game, as a row of a list.

use leptos::prelude::*;

use crate::browser::now;
use crate::link::{Plan, SharedRun};
use crate::play::{Destination, ListedGame, Portrait};
use crate::text::Text;
use crate::ui::parts::{Button, Sketch, Thumbnail};
use crate::ui::reactive::use_in_turns;
use crate::ui::state::Controller;
use crate::ui::words::say;

/// Its picture, its result, its name and its date.
#[component]
pub fn GamePortrait(portrait: ReadSignal<Option<Portrait>>) -> impl IntoView {
    let sketch = move || Some(Sketch::of(portrait.read().as_ref()?.scene.as_ref()?));
    let words = move |portrait: &Portrait| {
        view! {
            <b>{say(portrait.figure.with_unit())}</b>
            <span>{say(portrait.name.describe())}</span>
            <small>{say(portrait.note())}</small>
        }
    };
    view! {
        <Thumbnail sketch=Signal::derive(sketch) />
        <p>{move || portrait.read().as_ref().map(words)}</p>
    }
}

/// A best or a recent game.
#[component]
pub fn GameRow(game: ListedGame) -> impl IntoView {
    let code = game.replay.as_ref().map(|replay| replay.code.clone());
    let portrait = use_in_turns(game.painter(now));
    let buttons = move || {
        let plan = portrait.read().as_ref()?.name.plan;
        Some(view! { <ReplayButtons code=code.clone()? plan /> })
    };
    view! {
        <li>
            <GamePortrait portrait />
            {buttons}
        </li>
    }
}

#[component]
fn ReplayButtons(code: String, plan: Plan) -> impl IntoView {
    let controller: Controller = expect_context();
    let can_be_raced = plan.params().lineup.is_alone();
    let code = StoredValue::new(code);
    let go = move |way: fn(SharedRun) -> Destination| {
        controller.try_to_go(|session| {
            let recording = code.read_value().parse()?;
            Ok(session.go(&way(SharedRun { recording, sender: None, daily: plan.daily() }))?)
        });
    };
    let (watch, race) = (move || go(Destination::Watch), move || go(Destination::Race));
    view! {
        <Button action="watch" label=Text::Watch icon="#icon-play" on_press=watch />
        <Show when=move || can_be_raced>
            <Button action="race" label=Text::RaceThisRun icon="#icon-flag" on_press=race />
        </Show>
    }
}
