//! The five on-screen buttons. `input::pointers` presses them for fingers and mice.

use leptos::prelude::*;

use super::button::Icon;
use super::controller::Controller;
use super::hooks::{say, use_language, use_summary};
use super::play_again::{PlayAgain, is_under_thumb};
use crate::engine::Direction;
use crate::play::{Command, Phase};
use crate::text::Text;

/// `:active` would follow only one finger, and stay behind when it rolls.
#[derive(Clone, Copy, Default)]
pub struct HeldKeys(pub RwSignal<Vec<Command>>);

#[component]
pub fn Pad() -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let arrow = move |direction: Direction, label: Text| {
        let (action, command) = (direction.name(), Command::Steer(direction));
        view! { <Key action command label=say(label) icon="#icon-arrow" /> }
    };
    let middle = move || match summary.read().phase {
        Phase::Ready => (Text::Start, "#icon-play"),
        Phase::Running => (Text::Pause, "#icon-pause"),
        Phase::Paused => (Text::Resume, "#icon-play"),
        Phase::Ended => (Text::Again, "#icon-again"),
    };
    let has_ended = move || is_under_thumb(&summary.read());
    view! {
        <div class="pad-room" class:ended=has_ended>
            <div
                class="pad"
                role="group"
                aria-label=say(Text::Pad)
                // iOS shows its magnifier on a quick second tap, whatever the style sheet says.
                on:touchstart=|event| event.prevent_default()
            >
                {arrow(Direction::Up, Text::Up)}
                {arrow(Direction::Left, Text::Left)}
                <Key
                    action="pause"
                    command=Command::Toggle
                    label=Signal::derive(move || language.get().say(middle().0))
                    icon=Signal::derive(move || middle().1)
                />
                {arrow(Direction::Right, Text::Right)}
                {arrow(Direction::Down, Text::Down)}
            </div>
            <Show when=has_ended>
                <PlayAgain />
            </Show>
        </div>
    }
}

/// Only the clicks of keyboards and screen readers reach it.
#[component]
fn Key(
    action: &'static str,
    command: Command,
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] icon: Signal<&'static str>,
) -> impl IntoView {
    let controller: Controller = expect_context();
    let HeldKeys(held) = expect_context();
    view! {
        <button
            type="button"
            class="pad-key"
            data-action=action
            data-held=move || held.read().contains(&command).to_string()
            aria-label=label
            on:click=move |_| controller.send(command)
        >
            <Icon href=icon />
        </button>
    }
}
