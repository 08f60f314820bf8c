//! The score, the level, the best, and the menu button.

use crate::play::{Command, Summary};
use crate::text::Text;
use leptos::prelude::*;

use super::built::{Built, IntoBuilt};
use super::button::Button;
use super::controller::Controller;
use super::live::{live, when};
use super::state::State;
use super::words::say;

#[component]
pub fn Hud() -> Built {
    let state @ State { summary, .. } = expect_context();
    let controller: Controller = expect_context();
    let open_menu = move || {
        controller.send(Command::Pause);
        state.open_menu();
    };
    let level = || figure("level", Text::Level, |summary| summary.level.map_or(0, u32::from));
    view! {
        <div class="hud" data-new-best=live(move || summary.read().is_new_best)>
            {figure("score", Text::Score, |summary| summary.score)}
            {when(move || summary.read().level.is_some(), level)}
            {figure("best", Text::Best, |summary| summary.best)}
            <Button action="menu" label=Text::Menu icon="#icon-menu" on_press=open_menu />
        </div>
    }
    .built()
}

fn figure(id: &'static str, label: Text, read: fn(&Summary) -> u32) -> Built {
    let State { summary, .. } = expect_context();
    let value = move || read(&summary.read());
    let digits = move || value().to_string().len();
    view! {
        <p class="figure">
            <span>{say(label)}</span>
            <b id=id style=("--digits", live(digits))>{live(value)}</b>
        </p>
    }
    .built()
}
