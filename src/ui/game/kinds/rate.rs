//! The button for how fast a game is watched.

use leptos::prelude::*;

use crate::play::{Command, Rate};
use crate::text::{Message, Text};
use crate::ui::parts::Button;
use crate::ui::state::Controller;

#[component]
pub fn RateButton(rate: Rate) -> impl IntoView {
    let controller: Controller = expect_context();
    let name: Message = match rate {
        Rate::Normal => "1×".into(),
        Rate::Times4 => "4×".into(),
        Rate::Times16 => "16×".into(),
        Rate::Max => Text::Max.into(),
    };
    view! {
        <Button
            action="rate"
            label=Text::PlaybackSpeed
            detail=name
            on_press=move || controller.send(Command::SetRate(rate.next()))
        />
    }
}
