//! The buttons of play without sight that are on the game's screen.

use leptos::prelude::*;

use crate::play::{Command, Session};
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::Controller;

/// The first thing that a screen reader finds. It shows only while it has the focus.
#[component]
pub fn GuideOffer() -> impl IntoView {
    let controller: Controller = expect_context();
    let on_press = move || {
        controller.update(Session::start_guide);
        controller.turn_to_board();
    };
    view! { <Button action="guide" class="button guide-offer" label=Text::Guide on_press /> }
}

#[component]
pub fn DescribeButton() -> impl IntoView {
    let controller: Controller = expect_context();
    let on_press = move || controller.send(Command::Describe);
    view! { <Button action="describe" label=Text::Describe icon="#icon-speech" on_press /> }
}
