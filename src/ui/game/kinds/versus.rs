//! What only a match shows: whose snake is whose, the count, and the choice of skill.

use leptos::prelude::*;

use crate::browser::language::in_capitals;
use crate::browser::page;
use crate::engine::Cell;
use crate::engine::versus::Skill;
use crate::link::Choice;
use crate::play::{Action, Destination, KindSummary, Scoring, State, is_tag_below};
use crate::text::{Message, Text};
use crate::ui::parts::Button;
use crate::ui::state::{Controller, Inputs, Slot, use_session, use_summary};
use crate::ui::words::{say, text};

pub fn view(slot: Slot, kind: KindSummary) -> Option<AnyView> {
    let KindSummary::Versus { count } = kind else { return None };
    match slot {
        Slot::OverBoard => Some(view! { <Introductions count /> }.into_any()),
        Slot::Card => Some(view! { <SkillChoice /> }.into_any()),
        _ => None,
    }
}

/// Before the snakes move, each person's has a tag, and then the count runs.
#[component]
fn Introductions(count: Option<u8>) -> impl IntoView {
    let heads = use_session(move |session| {
        let (play, game) = (session.play(), session.play().game());
        let is_waiting = count.is_some() || matches!(play.state(), State::Ready | State::Paused);
        let tagged = game.scene().living().filter(|&(seat, _)| is_waiting && seat < play.people());
        tagged.map(|(seat, snake)| (seat, snake.head().cell)).collect::<Vec<_>>()
    });
    view! {
        <div class="introductions" aria-hidden="true">
            {move || heads.get().into_iter().map(|(seat, head)| view! { <NameTag seat head /> }).collect_view()}
            <For each=move || count key=|count| *count let(count)>
                <p id="count">{count}</p>
            </For>
        </div>
    }
}

#[component]
fn NameTag(seat: usize, head: Cell) -> impl IntoView {
    let summary = use_summary();
    let letters = expect_context::<Inputs>().key_caps.follow(|caps| in_capitals(&caps.steering()));
    let name = move || match summary.read().scoring {
        Scoring::Rounds(rounds) if rounds.lineup.humans == 1 || page::is_touched() => {
            Message::from(rounds.names[seat])
        }
        _ if seat == 0 => letters.get().into(),
        _ => "← ↑ ↓ →".into(),
    };
    let is_below = use_session(move |session| {
        let game = session.play().game();
        is_tag_below(head, &game.foods().collect::<Vec<_>>(), game.setup().rows())
    });
    view! {
        <p
            class="name-tag"
            class:below=is_below
            data-snake=seat
            style=("--x", head.x.to_string())
            style=("--y", head.y.to_string())
            {..text(name)}
        ></p>
    }
}

/// Before a match that the menu could ask for, and after it.
#[component]
fn SkillChoice() -> impl IntoView {
    let controller: Controller = expect_context();
    let choice = use_session(|session| {
        let is_between_matches =
            matches!(session.play().primary_action(), Action::Start | Action::Rematch);
        session.choice_on_screen().filter(|it| is_between_matches && it.params.lineup.rivals > 0)
    });
    let buttons = move |choice: Choice| {
        let button = move |&skill: &Skill| {
            let choose = move || {
                let mut other = Choice { seed: None, autopilot: false, ..choice };
                other.params.lineup.skill = skill;
                controller.go(Destination::Chosen(other));
            };
            let pressed = Signal::stored(choice.params.lineup.skill == skill);
            view! { <Button action=skill.name() label=skill.label() pressed on_press=choose /> }
        };
        view! {
            <div class="skills" role="group" aria-label=say(Text::Skill)>
                {Skill::ALL.iter().map(button).collect_view()}
            </div>
        }
    };
    move || choice.get().map(buttons)
}
