//! The score, the level, the best, and the menu button.

use leptos::prelude::*;
use snake::play::{Command, Summary};
use snake::text::Text;

use super::button::Button;
use super::controller::Controller;
use super::state::State;
use super::words::say;

#[component]
pub fn Hud() -> impl IntoView {
    let state: State = expect_context();
    let controller: Controller = expect_context();
    let open_menu = move || {
        controller.send(Command::Pause);
        state.is_menu_open.set(true);
    };
    view! {
        <div class="hud" class=("new-best", move || state.summary.read().is_new_best)>
            <Figure id="score" label=Text::Score value=|summary| Some(summary.score) />
            <Figure id="level" label=Text::Level value=|summary| summary.level.map(u32::from) />
            <Figure id="best" label=Text::Best value=|summary| Some(summary.best) />
            <Button action="menu" label=Text::Menu icon="#icon-menu" on_press=open_menu />
        </div>
    }
}

#[component]
fn Figure(id: &'static str, label: Text, value: fn(&Summary) -> Option<u32>) -> impl IntoView {
    let State { summary, .. } = expect_context();
    move || {
        value(&summary.read()).map(|value| {
            view! {
                <p class="figure">
                    <span>{say(label)}</span>
                    <b id=id>{value.to_string()}</b>
                </p>
            }
        })
    }
}
