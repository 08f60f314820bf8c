//! A mode's three medals, and what each takes.

use leptos::prelude::*;

use crate::link::Link;
use crate::path::{Goal, Medal, ModeResult, Standard};
use crate::ui::path::MedalDisc;
use crate::ui::state::Controller;
use crate::ui::words::say;

#[component]
pub fn MedalRow(result: ModeResult) -> impl IntoView {
    let controller: Controller = expect_context();
    let medal = |(medal, standard): (Medal, Standard)| {
        view! {
            <span class="standard">
                <MedalDisc medal is_won=result.has_met(standard) />
                {say(standard.figure())}
            </span>
        }
    };
    let play = move |_| controller.pick(Link::Game(Goal::in_mode(&result).plan()));
    view! {
        <button type="button" class="medal-row" on:click=play>
            <b>{say(result.mode.full_name())}</b>
            <small>{say(result.standing())}</small>
            {result.standards().map(medal).collect_view()}
        </button>
    }
}
