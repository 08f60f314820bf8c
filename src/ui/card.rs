//! The card over the board when nothing moves: ready, paused or ended.

use crate::play::{Command, Destination, Phase, Session, Summary, Who};
use crate::text::Text;
use leptos::prelude::*;

use super::built::{Built, IntoBuilt};
use super::button::{Button, line};
use super::controller::Controller;
use super::live::{dynamic, live};
use super::share::Share;
use super::state::State;
use super::words::{language, say};

const PRIMARY: &str = "button primary";

#[component]
pub fn Card() -> Built {
    let State { summary, .. } = expect_context();
    let controller: Controller = expect_context();
    dynamic(move || {
        let summary = summary.get();
        let actions = match (summary.phase, summary.who) {
            // A paused replay is there to be looked at.
            (Phase::Running, _) | (Phase::Ready | Phase::Paused, Who::Replay) => return None,
            (Phase::Ready, _) => ready(&summary, controller),
            (Phase::Paused, _) => paused(controller),
            (Phase::Ended, _) => ended(&summary, controller),
        };
        let fact = |fact: String| line("fact", live(move || fact.clone()));
        Some(view! {
            <div class="card" data-side=controller.read(emptier_side) data-tone=tone(&summary)>
                <h2>{say(summary.heading())}</h2>
                <div class="facts">
                    {summary.card_lines(language()).into_iter().map(fact).collect_view()}
                </div>
                <div class="actions">{actions}</div>
            </div>
        })
    })
}

fn ready(summary: &Summary, controller: Controller) -> Vec<Built> {
    let mut parts = Vec::new();
    if summary.who == Who::Player {
        parts.push(line("hint keys", say(Text::KeysHint)));
    }
    if summary.can_continue {
        let resume = move || {
            controller.go(&|session| Ok(session.go(&Destination::Continue)?));
        };
        parts.push(
            view! { <Button action="continue" label=Text::Continue on_press=resume /> }.built(),
        );
    } else if summary.who == Who::Player {
        // On a phone, both would cover the snake.
        parts.push(line("hint touch", say(Text::TouchHint)));
    }
    parts
}

fn paused(controller: Controller) -> Vec<Built> {
    vec![
        button("resume", Text::Resume, PRIMARY, Command::Toggle, controller),
        button("restart", Text::Restart, "button", Command::Restart, controller),
    ]
}

fn ended(summary: &Summary, controller: Controller) -> Vec<Built> {
    let label = if summary.who == Who::Replay { Text::PlayOwn } else { Text::PlayAgain };
    vec![
        button("restart", label, PRIMARY, Command::Restart, controller),
        view! { <Share /> }.built(),
    ]
}

fn button(
    action: &'static str,
    label: Text,
    class: &'static str,
    command: Command,
    controller: Controller,
) -> Built {
    view! { <Button action label class on_press=move || controller.send(command) /> }.built()
}

fn tone(summary: &Summary) -> &'static str {
    let is_triumph = summary.status == crate::Status::Won || summary.is_new_best;
    match summary.phase {
        Phase::Ended if is_triumph => "triumph",
        Phase::Ended => "ended",
        _ => "waiting",
    }
}

/// The card keeps off the head, or off the food while the head waits on the middle row.
fn emptier_side(session: &Session) -> &'static str {
    let game = session.round().game();
    let (head, middle) = (game.scene().snake.head().cell, game.setup().rows() / 2);
    let food = game.foods().next().filter(|_| game.steps() == 0 && head.y == middle);
    if food.unwrap_or(head).y < middle { "bottom" } else { "top" }
}
