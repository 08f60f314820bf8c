//! The five on-screen buttons.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use snake::Direction;
use snake::play::{Command, Phase};
use snake::text::Text;

use super::button::Icon;
use super::controller::Controller;
use super::state::State;
use super::words::{language, say};
use crate::browser::{call, now};

/// A click this soon after a pointer lifts is the echo of a press that has already acted.
const ECHO_MS: f64 = 500.0;

#[component]
pub fn Pad() -> impl IntoView {
    let State { summary, .. } = expect_context();
    let echo_until = StoredValue::new(0.0);
    let arrow = |direction: Direction, label: Text| {
        let face = Signal::stored((label, "#icon-arrow"));
        view! { <Key action=direction.name() command=Command::Steer(direction) face echo_until /> }
    };
    let middle = Signal::derive(move || match summary.read().phase {
        Phase::Ready => (Text::Start, "#icon-play"),
        Phase::Running => (Text::Pause, "#icon-pause"),
        Phase::Paused => (Text::Resume, "#icon-play"),
        Phase::Ended => (Text::Again, "#icon-again"),
    });
    view! {
        <div
            class="pad"
            role="group"
            aria-label=say(Text::Pad)
            on:pointerup=move |_| echo_until.set_value(now() + ECHO_MS)
            // iOS shows its magnifier on a quick second tap, whatever the style sheet says.
            on:touchstart=|event| event.prevent_default()
        >
            {arrow(Direction::Up, Text::Up)}
            {arrow(Direction::Left, Text::Left)}
            <Key action="pause" command=Command::Toggle face=middle echo_until />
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
    face: Signal<(Text, &'static str)>,
    echo_until: StoredValue<f64>,
) -> impl IntoView {
    let controller: Controller = expect_context();
    let steers = command != Command::Toggle;
    // `:active` follows only one finger, and stays behind when it rolls.
    let is_held = RwSignal::new(false);
    let press = move || {
        is_held.set(true);
        controller.send(command);
    };
    let go_down = move |event: PointerEvent| {
        if steers && let Some(target) = event.target() {
            // A finger is captured by its first button unless let go, and could not roll on.
            let _ = call(&target, "releasePointerCapture", &[event.pointer_id().into()]);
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
    let let_go = move |_: PointerEvent| is_held.set(false);
    let click = move |_| {
        if now() >= std::mem::take(&mut *echo_until.write_value()) {
            controller.send(command);
        }
    };
    view! {
        <button
            type="button"
            class="key"
            class=("held", is_held)
            data-action=action
            aria-label=move || language().say(face.get().0)
            on:pointerdown=go_down
            on:pointerenter=roll_on
            on:pointerup=let_go
            on:pointerleave=let_go
            on:click=click
        >
            <Icon href=Signal::derive(move || face.get().1) />
        </button>
    }
    .into_any()
}
