//! The button for how fast a game is watched.

use leptos::prelude::*;

use crate::play::{Command, Rate};
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, say, use_language};

#[component]
pub fn RateButton(rate: Rate) -> impl IntoView {
    let controller: Controller = expect_context();
    let language = use_language();
    let name = move || match rate {
        Rate::Normal => "1×",
        Rate::Times4 => "4×",
        Rate::Times16 => "16×",
        Rate::Max => language.get().say(Text::Max),
    };
    view! {
        <Button
            action="rate"
            label=say(Text::PlaybackSpeed)
            detail=Signal::derive(move || name().to_owned())
            on_press=move || controller.send(Command::SetRate(rate.next()))
        />
    }
}
