//! What only a match shows: whose snake is whose, the count, and the choice of skill.

use leptos::prelude::*;

use crate::browser::page;
use crate::engine::Cell;
use crate::engine::versus::Skill;
use crate::link::Choice;
use crate::play::{Action, Destination, Scoring, State, is_tag_below};
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::reactive::text;
use crate::ui::state::{Controller, Inputs, say, use_language, use_session, use_summary};

/// Before the snakes move, each person's has a tag, and then the count runs.
#[component]
#[inline(never)]
pub fn Introductions(count: Option<u8>) -> AnyView {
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
    .into_any()
}

#[component]
fn NameTag(seat: usize, head: Cell) -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let letters = expect_context::<Inputs>().key_caps.follow(|caps| caps.steering());
    let name = move || match summary.read().scoring {
        Scoring::Rounds(rounds) if rounds.lineup.humans == 1 || page::is_touched() => {
            language.get().say(rounds.names[seat]).into()
        }
        _ if seat == 0 => letters.get(),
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
#[inline(never)]
pub fn SkillChoice() -> AnyView {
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
            view! { <Button action=skill.name() label=say(skill.label()) pressed on_press=choose /> }
        };
        view! {
            <div class="skills" role="group" aria-label=say(Text::Skill)>
                {Skill::ALL.iter().map(button).collect_view()}
            </div>
        }
    };
    (move || choice.get().map(buttons)).into_any()
}
