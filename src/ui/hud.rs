//! The score, the level, the best, and the menu button.

use leptos::prelude::*;

use super::board::EachRound;
use super::button::Button;
use super::controller::Controller;
use super::hooks::{say, use_summary};
use super::menu::MenuState;
use super::toast::Toast;
use crate::play::{Command, Feat, Summary};
use crate::text::Text;

#[component]
pub fn Hud() -> impl IntoView {
    let controller: Controller = expect_context();
    let menu: MenuState = expect_context();
    let summary = use_summary();
    let open_menu = move || {
        controller.send(Command::Pause);
        controller.catch_up();
        menu.open();
    };
    view! {
        <div class="hud" data-new-best=move || (summary.read().feat == Some(Feat::NewBest)).to_string()>
            <Figure id="score" label=Text::Score select=|summary| summary.score />
            <Show when=move || summary.read().level.is_some()>
                <Figure
                    id="level"
                    label=Text::Level
                    select=|summary| summary.level.map_or(0, u32::from)
                />
            </Show>
            <Figure id="best" label=Text::Best select=|summary| summary.best />
            <div class="toasts">
                <EachRound>
                    <Toast />
                </EachRound>
            </div>
            <Button action="menu" label=say(Text::Menu) icon="#icon-menu" on_press=open_menu />
        </div>
    }
}

#[component]
fn Figure(id: &'static str, label: Text, select: fn(&Summary) -> u32) -> impl IntoView {
    let summary = use_summary();
    let digits = move || select(&summary.read()).to_string();
    view! {
        <p class="figure">
            <span>{say(label)}</span>
            // A translator replaces text nodes, so text that changes is set whole, here as elsewhere.
            <b
                id=id
                translate="no"
                style=("--digits", move || digits().len().to_string())
                prop:textContent=digits
            ></b>
        </p>
    }
}
