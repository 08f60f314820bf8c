//! The card over the board when nothing moves: ready, paused or ended.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::button::Button;
use super::controller::Controller;
use super::hooks::{say, use_language, use_session, use_summary};
use super::share::Share;
use crate::engine::Status;
use crate::play::{Command, Destination, Phase, Summary, Who, clear_rows};
use crate::text::Text;

#[component]
pub fn Card() -> impl IntoView {
    let summary = use_summary();
    let is_shown = move || match summary.read().phase {
        Phase::Running => false,
        // A paused replay is there to be looked at.
        Phase::Ready | Phase::Paused => summary.read().who != Who::Replay,
        Phase::Ended => true,
    };
    view! {
        <Show when=is_shown>
            <CardFace />
        </Show>
    }
}

#[component]
fn CardFace() -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let phase = Memo::new(move |_| summary.read().phase);
    let facts = move || {
        let lines = summary.read().card_lines(language.get());
        lines
            .into_iter()
            .map(|line| view! { <p class="fact" prop:textContent=line></p> })
            .collect_view()
    };
    let actions = move || match phase.get() {
        Phase::Ready => EitherOf3::A(view! { <ReadyActions /> }),
        Phase::Running | Phase::Paused => EitherOf3::B(view! { <PausedActions /> }),
        Phase::Ended => EitherOf3::C(view! { <EndedActions /> }),
    };
    let rows = use_session(|session| clear_rows(session.round().game()));
    view! {
        <div
            class="card-room"
            style=("--first-row", move || rows.read().start.to_string())
            style=("--end-row", move || rows.read().end.to_string())
        >
            <div class="card" data-tone=move || tone(&summary.read())>
                <h2 prop:textContent=move || language.get().say(summary.read().heading())></h2>
                <div class="facts">{facts}</div>
                <div class="actions">{actions}</div>
                <Offer />
            </div>
        </div>
    }
}

#[component]
fn ReadyActions() -> impl IntoView {
    let summary = use_summary();
    let is_player = move || summary.read().who == Who::Player;
    view! {
        <Show when=is_player>
            <p class="hint keys">{say(Text::KeysHint)}</p>
        </Show>
        // On a phone, there is no room for both this hint and the offer.
        <Show when=move || is_player() && summary.read().offer.is_none()>
            <p class="hint touch">{say(Text::TouchHint)}</p>
        </Show>
    }
}

/// An unfinished game, by name.
#[component]
fn Offer() -> impl IntoView {
    let controller: Controller = expect_context();
    let (summary, language) = (use_summary(), use_language());
    let label = say(Text::Continue);
    let offer = Memo::new(move |_| summary.read().offer);
    move || {
        offer.get().map(|game| {
            let detail = Signal::derive(move || game.describe(language.get()));
            let on_press = move || controller.go(Destination::Continue(game.id));
            view! { <Button action="continue" class="button offer" label detail on_press /> }
        })
    }
}

#[component]
fn PausedActions() -> impl IntoView {
    let controller: Controller = expect_context();
    view! {
        <Button
            action="resume"
            class="button primary"
            label=say(Text::Resume)
            on_press=move || controller.send(Command::Toggle)
        />
        <Button
            action="restart"
            label=say(Text::Restart)
            on_press=move || controller.send(Command::Restart)
        />
    }
}

#[component]
fn EndedActions() -> impl IntoView {
    let controller: Controller = expect_context();
    let is_replay = controller.read(|session| session.round().is_replay());
    view! {
        <Button
            action="restart"
            class="button primary"
            label=say(if is_replay { Text::PlayOwn } else { Text::PlayAgain })
            on_press=move || controller.send(Command::Restart)
        />
        <Share />
    }
}

fn tone(summary: &Summary) -> &'static str {
    let is_triumph = summary.status == Status::Won || summary.feat.is_some();
    match summary.phase {
        Phase::Ended if is_triumph => "triumph",
        Phase::Ended => "ended",
        _ => "waiting",
    }
}
