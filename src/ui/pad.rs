//! The five on-screen buttons.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use web_sys::Element;

use super::button::Icon;
use super::controller::Controller;
use super::hooks::{say, use_language, use_summary};
use crate::browser::now;
use crate::engine::Direction;
use crate::play::{Command, Phase};
use crate::text::Text;

/// A click this soon after a pointer lifts is the echo of a press that has already acted.
const ECHO_MS: f64 = 500.0;

#[component]
pub fn Pad() -> impl IntoView {
    let (summary, language) = (use_summary(), use_language());
    let lifted_at = StoredValue::new(None);
    let arrow = move |direction: Direction, label: Text| {
        let (action, command) = (direction.name(), Command::Steer(direction));
        view! { <Key action command label=say(label) icon="#icon-arrow" lifted_at /> }
    };
    let middle = move || match summary.read().phase {
        Phase::Ready => (Text::Start, "#icon-play"),
        Phase::Running => (Text::Pause, "#icon-pause"),
        Phase::Paused => (Text::Resume, "#icon-play"),
        Phase::Ended => (Text::Again, "#icon-again"),
    };
    view! {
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
                lifted_at
            />
            {arrow(Direction::Right, Text::Right)}
            {arrow(Direction::Down, Text::Down)}
        </div>
    }
}

/// Acts when a pointer goes down. Keyboards and screen readers send only a click.
#[component]
fn Key(
    action: &'static str,
    command: Command,
    #[prop(into)] label: Signal<&'static str>,
    #[prop(into)] icon: Signal<&'static str>,
    /// When a pointer last lifted from any key.
    lifted_at: StoredValue<Option<f64>>,
) -> impl IntoView {
    let controller: Controller = expect_context();
    let steers = command != Command::Toggle;
    // `:active` follows only one finger, and stays behind when it rolls.
    let (is_held, set_held) = signal(false);
    let press = move || {
        set_held.set(true);
        controller.send(command);
    };
    let go_down = move |event: PointerEvent| {
        if steers {
            // A finger is captured by its first button unless let go, and could not roll on.
            let _ = event_target::<Element>(&event).release_pointer_capture(event.pointer_id());
        }
        if event.button() == 0 {
            press();
        }
    };
    let roll_on = move |event: PointerEvent| {
        if steers && event.pointer_type() == "touch" {
            press();
        }
    };
    let lift = move |_| {
        set_held.set(false);
        lifted_at.set_value(Some(now()));
    };
    let click = move |_| {
        let lifted = lifted_at.write_value().take();
        if lifted.is_none_or(|lifted| now() - lifted > ECHO_MS) {
            controller.send(command);
        }
    };
    view! {
        <button
            type="button"
            class="key"
            data-action=action
            data-held=move || is_held.get().to_string()
            aria-label=label
            on:pointerdown=go_down
            on:pointerenter=roll_on
            on:pointerup=lift
            on:pointerleave=move |_| set_held.set(false)
            on:click=click
        >
            <Icon href=icon />
        </button>
    }
}
