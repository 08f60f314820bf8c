//! The card over the board when nothing moves: ready, paused or ended.

use leptos::prelude::*;
use snake::play::{Command, Phase, Session, Summary, Who};
use snake::text::Text;

use super::button::Button;
use super::controller::Controller;
use super::share::Share;
use super::state::State;
use super::words::{language, say};

#[component]
pub fn Card() -> impl IntoView {
    let State { summary, .. } = expect_context();
    let controller: Controller = expect_context();
    move || {
        let summary = summary.get();
        let actions = match (summary.phase, summary.who) {
            // A paused replay is there to be looked at.
            (Phase::Running, _) | (Phase::Ready | Phase::Paused, Who::Replay) => return None,
            (Phase::Ready, _) => ready(&summary, controller).into_any(),
            (Phase::Paused, _) => paused(controller).into_any(),
            (Phase::Ended, _) => ended(&summary, controller).into_any(),
        };
        let line = |line: String| view! { <p>{line}</p> };
        Some(view! {
            <div class="card" data-side=controller.read(emptier_side) data-tone=tone(&summary)>
                <h2>{say(Text::of_phase(&summary))}</h2>
                <div class="lines">
                    {language().card_lines(&summary).into_iter().map(line).collect_view()}
                </div>
                {actions}
            </div>
        })
    }
}

fn ready(summary: &Summary, controller: Controller) -> impl IntoView + use<> {
    let resume = move || {
        controller.go(&|session| {
            session.continue_saved();
            Ok(())
        });
    };
    let hints = (summary.who == Who::Player).then(|| {
        view! {
            <p class="hint keys">{say(Text::KeysHint)}</p>
            <p class="hint touch">{say(Text::TouchHint)}</p>
        }
    });
    let offer = view! { <Button action="continue" label=Text::Continue on_press=resume /> };
    (hints, summary.can_continue.then_some(offer))
}

fn paused(controller: Controller) -> impl IntoView {
    let resume = move || controller.send(Command::Toggle);
    let restart = move || controller.send(Command::Restart);
    view! {
        <div class="actions">
            <Button action="resume" label=Text::Resume primary=true on_press=resume />
            <Button action="restart" label=Text::Restart on_press=restart />
        </div>
    }
}

fn ended(summary: &Summary, controller: Controller) -> impl IntoView + use<> {
    let label = if summary.who == Who::Replay { Text::PlayOwn } else { Text::PlayAgain };
    let restart = move || controller.send(Command::Restart);
    view! {
        <div class="actions">
            <Button action="restart" label primary=true on_press=restart />
            <Share />
        </div>
    }
}

fn tone(summary: &Summary) -> &'static str {
    let is_triumph = summary.status == snake::Status::Won || summary.is_new_best;
    match summary.phase {
        Phase::Ended if is_triumph => "triumph",
        Phase::Ended => "ended",
        _ => "waiting",
    }
}

/// The card keeps off the head. Before the start, with the head in the middle, it keeps off the food.
fn emptier_side(session: &Session) -> &'static str {
    let game = session.round().game();
    let (head, middle) = (game.scene().snake.head().cell, game.setup().rows() / 2);
    let food = game.foods().next().filter(|_| game.steps() == 0 && head.y == middle);
    if food.unwrap_or(head).y < middle { "bottom" } else { "top" }
}
