//! The five on-screen buttons.

use std::cell::Cell;
use std::rc::Rc;

use crate::Direction;
use crate::play::{Command, Phase};
use crate::text::Text;
use leptos::ev::PointerEvent;
use leptos::prelude::*;

use super::built::{Built, IntoBuilt};
use super::button::Icon;
use super::controller::Controller;
use super::live::{Live, live};
use super::state::State;
use super::words::{language, say};
use crate::browser::{call, now};

/// A click this soon after a pointer lifts is the echo of a press that has already acted.
const ECHO_MS: f64 = 500.0;

#[component]
pub fn Pad() -> Built {
    let State { summary, .. } = expect_context();
    let lifted_at = Rc::default();
    let arrow = |direction: Direction, label: Text| {
        let (action, command) = (direction.name(), Command::Steer(direction));
        let lifted_at = Rc::clone(&lifted_at);
        view! { <Key action command label=say(label) icon=live(|| "#icon-arrow") lifted_at /> }
    };
    let middle = move || match summary.read().phase {
        Phase::Ready => (Text::Start, "#icon-play"),
        Phase::Running => (Text::Pause, "#icon-pause"),
        Phase::Paused => (Text::Resume, "#icon-play"),
        Phase::Ended => (Text::Again, "#icon-again"),
    };
    let (label, icon) = (live(move || language().say(middle().0)), live(move || middle().1));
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
            <Key action="pause" command=Command::Toggle label icon lifted_at=lifted_at.clone() />
            {arrow(Direction::Right, Text::Right)}
            {arrow(Direction::Down, Text::Down)}
        </div>
    }
    .built()
}

/// Acts when a pointer goes down. Keyboards and screen readers send only a click.
#[component]
fn Key(
    action: &'static str,
    command: Command,
    label: Live<String>,
    icon: Live<String>,
    lifted_at: Rc<Cell<Option<f64>>>,
) -> Built {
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
    let lift = {
        let lifted_at = Rc::clone(&lifted_at);
        move |_| {
            is_held.set(false);
            lifted_at.set(Some(now()));
        }
    };
    let click = move |_| {
        if lifted_at.take().is_none_or(|lifted| now() - lifted > ECHO_MS) {
            controller.send(command);
        }
    };
    view! {
        <button
            type="button"
            class="key"
            data-action=action
            data-held=live(move || is_held.get())
            aria-label=label
            on:pointerdown=go_down
            on:pointerenter=roll_on
            on:pointerup=lift
            on:pointerleave=move |_| is_held.set(false)
            on:click=click
        >
            <Icon href=icon />
        </button>
    }
    .built()
}
