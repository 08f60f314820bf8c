//! The choice of the computer snakes' skill, on the card.

use leptos::prelude::*;

use crate::engine::versus::Skill;
use crate::link::Choice;
use crate::play::{Action, Destination};
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, use_session};
use crate::ui::words::say;

/// Before a game that the menu could ask for, and after it.
#[component]
pub fn SkillChoice() -> impl IntoView {
    let controller: Controller = expect_context();
    let choice = use_session(|session| {
        let is_between_games =
            matches!(session.play().primary_action(), Action::Start | Action::Rematch);
        session.choice_on_screen().filter(|it| is_between_games && it.params.lineup.has_computers())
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
