//! The score, the level, the best, and the menu button.

use leptos::prelude::*;
use snake::play::Command;
use snake::text::Text;

use super::built::{Built, IntoBuilt};
use super::button::Button;
use super::controller::Controller;
use super::live::{Live, live, when};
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
    let level = move || summary.read().level;
    let level_figure = move || figure("level", Text::Level, live(move || level().unwrap_or(0)));
    view! {
        <div class="hud" data-new-best=live(move || summary.read().is_new_best)>
            {figure("score", Text::Score, live(move || summary.read().score))}
            {when(move || level().is_some(), level_figure)}
            {figure("best", Text::Best, live(move || summary.read().best))}
            <Button action="menu" label=Text::Menu icon="#icon-menu" on_press=open_menu />
        </div>
    }
    .built()
}

fn figure(id: &'static str, label: Text, value: Live<String>) -> Built {
    view! {
        <p class="figure">
            <span>{say(label)}</span>
            <b id=id>{value}</b>
        </p>
    }
    .built()
}
