//! A person's five on-screen buttons. `input::pointers` presses them for fingers and mice.

use leptos::prelude::*;

use super::button::Icon;
use super::controller::Controller;
use super::hooks::{owned_memo, say, use_language, use_summary};
use super::play_again::{PlayAgain, is_under_thumb};
use crate::engine::Direction;
use crate::play::{Command, Phase};
use crate::text::Text;

/// `:active` would follow only one finger, and stay behind when it rolls.
#[derive(Clone, Copy, Default)]
pub struct HeldKeys(pub RwSignal<Vec<Command>>);

#[component]
pub fn Pad(
    /// Whose it is, from 0.
    person: usize,
) -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let arrow = move |direction: Direction, label: Text| {
        let (action, command) = (direction.name(), Command::steer(person, direction));
        view! { <Key action command label=say(label) icon="#icon-arrow" /> }
    };
    let middle = move || match summary.read().phase {
        Phase::Ready => (Text::Start, "#icon-play"),
        Phase::Running => (Text::Pause, "#icon-pause"),
        Phase::Paused => (Text::Resume, "#icon-play"),
        Phase::Ended if summary.read().is_between_rounds() => (Text::NextRound, "#icon-play"),
        Phase::Ended if summary.read().next.is_some() => (Text::Next, "#icon-play"),
        Phase::Ended => (Text::Again, "#icon-again"),
    };
    let has_ended = move || is_under_thumb(&summary.read());
    view! {
        <div class="pad-room" class:second=person == 1 class:ended=has_ended>
            <div
                class="pad"
                role="group"
                data-person=person
                aria-label=say(if person == 0 { Text::Pad } else { Text::SecondPad })
                // iOS shows its magnifier on a quick second tap, whatever the style sheet says.
                on:touchstart=|event| event.prevent_default()
            >
                {arrow(Direction::Up, Text::Up)}
                {arrow(Direction::Left, Text::Left)}
                <Key
                    // Tools expect one button of this name.
                    action=if person == 0 { "pause" } else { "pause-too" }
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
    let is_held = owned_memo(move || held.read().contains(&command));
    view! {
        <button
            type="button"
            class="pad-key"
            data-action=action
            data-held=move || is_held.get().to_string()
            aria-label=label
            on:click=move |_| controller.send(command)
        >
            <Icon href=icon />
        </button>
    }
}
