//! The card over the board when nothing moves: ready, paused or ended.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use super::button::Button;
use super::controller::Controller;
use super::hooks::{say, use_language, use_session, use_summary};
use super::menu::MenuState;
use super::play_again::{PlayAgain, is_under_thumb};
use super::share::Share;
use super::stars::Stars;
use super::versus::MatchOptions;
use crate::play::{Command, Destination, Phase, Who, clear_rows};
use crate::text::Text;

#[component]
pub fn Card() -> impl IntoView {
    let summary = use_summary();
    view! {
        <Show when=move || summary.read().has_card()>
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
    let tone = move || if phase.get() == Phase::Ended { "ended" } else { "waiting" };
    let rows = use_session(|session| clear_rows(session.round().game()));
    view! {
        <div
            class="card-room"
            style=("--first-row", move || rows.read().start.to_string())
            style=("--end-row", move || rows.read().end.to_string())
        >
            <div class="card" class:has-best=move || summary.read().feat.is_some() data-tone=tone>
                <h2 prop:textContent=move || summary.read().card_title(language.get())></h2>
                <p
                    class="caption"
                    prop:textContent=move || summary.read().card_caption(language.get())
                ></p>
                <Show when=move || phase.get() == Phase::Ended>
                    <Outcome />
                </Show>
                <div class="facts">{facts}</div>
                <div class="actions">{actions}</div>
                <Offer />
            </div>
        </div>
    }
}

/// The final figure, and a bar for how near the mark it came.
#[component]
fn Outcome() -> impl IntoView {
    let summary = use_summary();
    let percent = move || summary.read().percent_reached().map(|percent| percent.to_string());
    let stars =
        Memo::new(move |_| summary.read().attempt.map(|it| it.stars).filter(|&won| won > 0));
    view! {
        <p id="result" class="result" prop:textContent=move || summary.read().card_result()></p>
        {move || stars.get().map(|won| view! { <Stars won /> })}
        <div class="meter" hidden=move || percent().is_none() style=("--percent", percent)></div>
    }
}

#[component]
fn ReadyActions() -> impl IntoView {
    let controller: Controller = expect_context();
    let (summary, language) = (use_summary(), use_language());
    let today = use_session(|session| session.daily(session.host().today()));
    let is_today = move || summary.read().daily.is_some_and(|daily| daily.date == today.get().date);
    let is_players = move || summary.read().who == Who::Player;
    let is_match = move || summary.read().standing.is_some();
    let streak = Signal::derive(move || match today.get().streak {
        0 => String::new(),
        days => language.get().fill(Text::Streak, &[&days]),
    });
    view! {
        <Show when=move || is_players() && is_match()>
            <MatchOptions />
        </Show>
        <Show when=move || is_players() && !is_match()>
            <p class="hint keys">{say(Text::KeysHint)}</p>
            <p class="hint touch">{say(Text::TouchHint)}</p>
            <Button
                action="today"
                class="chip"
                icon="#icon-calendar"
                label=say(Text::Today)
                detail=streak
                on_press=move || controller.play_todays_daily()
                attr:hidden=move || is_today() || summary.read().setup.map().is_some()
            />
            <Button
                action="modes"
                class="chip"
                icon="#icon-modes"
                label=say(Text::Modes)
                on_press=move || controller.open_menu()
                attr:hidden=move || summary.read().setup.map().is_some()
            />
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
            view! { <Button action="continue" class="button stacked offer" label detail on_press /> }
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
    let (controller, menu): (Controller, MenuState) = (expect_context(), expect_context());
    let summary = use_summary().get_untracked();
    let retry = move || controller.send(Command::Restart);
    let challenge = summary.attempt.filter(|_| summary.who == Who::Player).map(|it| it.challenge);
    let list_button = challenge.map(|challenge| {
        let label = say(if challenge.is_puzzle() { Text::Puzzles } else { Text::Journey });
        let on_press = move || {
            controller.open_menu();
            menu.show_list_of(challenge);
        };
        view! { <Button action="list" label icon="#icon-map" on_press /> }
    });
    view! {
        {(!is_under_thumb(&summary)).then(|| view! { <PlayAgain /> })}
        {summary.next.map(|_| {
            view! { <Button action="restart" label=say(Text::PlayAgain) icon="#icon-again" on_press=retry /> }
        })}
        {summary.is_between_rounds().then(|| {
            let on_press = move || controller.send(Command::StartOver);
            view! { <Button action="start-over" label=say(Text::Restart) on_press /> }
        })}
        {list_button}
        <Share />
    }
}
