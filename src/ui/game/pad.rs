//! A person's five on-screen buttons. `input::pointers` presses them for fingers and mice.
//!
//! They keep their places in every phase, so that a late press meets nothing new.

use leptos::prelude::*;

use crate::engine::Direction;
use crate::play::Command;
use crate::text::{Message, Text};
use crate::ui::sprite::Icon;
use crate::ui::state::{Controller, Inputs, use_session};
use crate::ui::words::{say, saying};

#[component]
pub fn Pad(seat: usize) -> impl IntoView {
    let primary = use_session(|session| session.play().primary_action());
    let way_out = use_session(|session| session.play().kind().way_out().map(Direction::name));
    let arrow = move |direction: Direction, label: Text| {
        let (action, command) = (direction.name(), Command::Steer(seat, direction));
        view! { <Key action command label icon="#icon-arrow" /> }
    };
    view! {
        <div class="pad-room" class:second=seat == 1>
            <div
                class="pad"
                role="group"
                data-person=seat
                data-way=way_out
                aria-label=say(if seat == 0 { Text::Pad } else { Text::SecondPad })
                // iOS shows its magnifier on a quick second tap, whatever the style sheet says.
                on:touchstart=|event| event.prevent_default()
            >
                {arrow(Direction::Up, Text::Up)}
                {arrow(Direction::Left, Text::Left)}
                <Key
                    // Tools expect one button of this name.
                    action=if seat == 0 { "pause" } else { "pause-too" }
                    command=Command::Primary
                    label=Signal::derive(move || primary.get().label().into())
                    icon=Signal::derive(move || primary.get().icon())
                />
                {arrow(Direction::Right, Text::Right)}
                {arrow(Direction::Down, Text::Down)}
            </div>
        </div>
    }
}

/// Only the clicks of keyboards and screen readers reach it.
#[component]
fn Key(
    action: &'static str,
    command: Command,
    #[prop(into)] label: Signal<Message>,
    #[prop(into)] icon: Signal<&'static str>,
) -> impl IntoView {
    let controller: Controller = expect_context();
    let is_held = expect_context::<Inputs>().held_keys.follow(move |held| held.contains(&command));
    view! {
        <button
            type="button"
            class="pad-key"
            data-action=action
            data-held=move || is_held.get().to_string()
            aria-label=saying(move || label.get())
            on:click=move |_| controller.send(command)
        >
            <Icon href=icon />
        </button>
    }
}
