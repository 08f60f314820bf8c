//! The button that leads to a goal.

use leptos::prelude::*;

use super::art::MedalDisc;
use crate::link::Link;
use crate::path::Goal;
use crate::play::Session;
use crate::ui::sprite::Icon;
use crate::ui::state::{Controller, use_session};
use crate::ui::words::say;

#[component]
pub fn GoalButton(action: &'static str, find: fn(&Session) -> Option<Goal>) -> impl IntoView {
    let controller: Controller = expect_context();
    let goal = use_session(find);
    let button = move |goal: Goal| {
        view! {
            <button
                type="button"
                class="button goal"
                data-action=action
                on:click=move |_| controller.pick(Link::Game(goal.plan()))
            >
                {emblem(goal)}
                <b>{say(goal.title())}</b>
                <small>{say(goal.detail())}</small>
            </button>
        }
    };
    move || goal.get().map(button)
}

fn emblem(goal: Goal) -> AnyView {
    let href = match goal {
        Goal::Medal(_, medal, _) => return view! { <MedalDisc medal is_won=false /> }.into_any(),
        Goal::Finish(challenge) if challenge.is_puzzle() => "#icon-hint",
        Goal::Finish(_) => "#icon-map",
        Goal::AnotherStar(_) => "#icon-star",
        Goal::Daily(_) => "#icon-calendar",
        Goal::Try(_) => "#icon-dice",
        Goal::Best(..) => "#icon-flag",
    };
    view! { <Icon href /> }.into_any()
}
