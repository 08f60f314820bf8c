//! What only a match shows: the rounds won, whose snake is whose, the count, and the choice of skill.

use leptos::prelude::*;

use super::button::Button;
use super::controller::Controller;
use super::hooks::{say, use_language, use_session, use_summary};
use crate::browser::page;
use crate::engine::Cell;
use crate::engine::versus::{ROUNDS_TO_WIN, Skill};
use crate::play::{Destination, Phase, Session};
use crate::text::Text;

const KEYS: [&str; 2] = ["W A S D", "← ↑ ↓ →"];

#[component]
#[inline(never)]
pub fn Scoreboard() -> AnyView {
    let summary = use_summary();
    view! {
        <div id="rounds" class="figures" role="group" aria-label=say(Text::RoundsWon)>
            <For each=move || 0..summary.read().setup.lineup().count() key=|snake| *snake let(snake)>
                <RoundsWon snake />
            </For>
        </div>
    }
    .into_any()
}

#[component]
fn RoundsWon(snake: usize) -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let wins = move || summary.read().standing.map_or(0, |standing| standing.wins[snake]);
    let pip = move |round: u8| view! { <i class:won={move || wins() > round}></i> };
    view! {
        <p class="figure" data-snake=snake>
            <span prop:textContent=move || language.get().say(summary.read().name_of(snake))></span>
            <b id=(snake == 0).then_some("score") class="unseen" prop:textContent=wins></b>
            {(0..ROUNDS_TO_WIN).map(pip).collect_view()}
        </p>
    }
}

/// Before the snakes move, each person's has a tag, and then the count runs.
#[component]
#[inline(never)]
pub fn Introductions() -> AnyView {
    let summary = use_summary();
    let heads = use_session(|session| {
        let (round, game) = (session.round(), session.round().game());
        let is_waiting = round.count() > 0 || matches!(round.phase(), Phase::Ready | Phase::Paused);
        let is_tagged = |snake: &usize| {
            is_waiting
                && round.is_steered_by_hand()
                && game.setup().lineup().people().contains(snake)
        };
        let tagged = game.scene().living().filter(|(snake, _)| is_tagged(snake));
        tagged.map(|(snake, it)| (snake, it.head().cell)).collect::<Vec<_>>()
    });
    let count = move || Some(summary.read().count).filter(|&count| count > 0);
    view! {
        <div class="introductions" aria-hidden="true">
            <For each=move || heads.get() key=|head| *head let((snake, head))>
                <NameTag snake head />
            </For>
            <For each=count key=|count| *count let(count)>
                <p id="count">{count}</p>
            </For>
        </div>
    }
    .into_any()
}

#[component]
fn NameTag(snake: usize, head: Cell) -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let name = move || match summary.read().name_of(snake) {
        name if name == Text::You || page::is_touched() => language.get().say(name),
        _ => KEYS[snake],
    };
    // Away from the card in the middle, unless the edge leaves no room.
    let rows = summary.read_untracked().setup.rows();
    let is_below = head.y < 2 || (rows / 2..rows - 2).contains(&head.y);
    view! {
        <p
            class="name-tag"
            class:below=is_below
            data-snake=snake
            style=("--x", head.x.to_string())
            style=("--y", head.y.to_string())
            prop:textContent=name
        ></p>
    }
}

/// On the card before a match.
#[component]
#[inline(never)]
pub fn MatchOptions() -> AnyView {
    let controller: Controller = expect_context();
    let summary = use_summary();
    let button = move |&skill: &Skill| {
        let choose = move || {
            let mut plan = controller.read(Session::menu_plan);
            plan.params.lineup.skill = skill;
            controller.go(Destination::Chosen(plan));
        };
        let pressed = Signal::derive(move || summary.read().setup.lineup().skill == skill);
        view! { <Button action=skill.name() label=say(skill.label()) pressed on_press=choose /> }
    };
    view! {
        <p class="hint keys">{say(Text::SpaceHint)}</p>
        <p class="hint touch">{say(Text::MiddleHint)}</p>
        <div
            class="skills"
            role="group"
            aria-label=say(Text::Skill)
            hidden=move || summary.read().setup.lineup().rivals == 0 || summary.read().setup.map().is_some()
        >
            {Skill::ALL.iter().map(button).collect_view()}
        </div>
    }
    .into_any()
}
