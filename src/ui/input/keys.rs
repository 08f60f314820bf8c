//! The keyboard. Keys go by position, so they work in every layout.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::browser::page::closest;
use crate::engine::Direction;
use crate::play::{Command, Phase};
use crate::ui::board::BoardState;
use crate::ui::controller::Controller;

pub fn listen(send: Callback<Command>) {
    let controller: Controller = expect_context();
    let board: BoardState = expect_context();

    // A clicked button keeps the focus, but its user still means Space for the game.
    let clicked = StoredValue::new_local(None);
    window_event_listener(ev::pointerdown, move |event| {
        if closest(&event, "dialog").is_none() {
            clicked.set_value(closest(&event, "button"));
        }
    });

    window_event_listener(ev::keydown, move |event| {
        let Some(code) = code_of(&event) else { return };
        if code == "Tab" && closest(&event, "dialog").is_none() {
            clicked.set_value(None);
        }
        let phase = controller.read(|session| session.round().phase());
        let Some(command) = command_for(&code, phase) else { return };
        let presses_a_button = matches!(&*code, "Space" | "Enter" | "NumpadEnter")
            && closest(&event, "button").is_some_and(|button| Some(button) != clicked.get_value());
        if presses_a_button || closest(&event, keeps_its_keys(command)).is_some() {
            return;
        }
        event.prevent_default();
        if !event.repeat() {
            // Focusing forces a layout, even where the focus is already.
            if closest(&event, "#board").is_none() {
                board.focus();
            }
            send.run(command);
        }
    });
}

/// `None` for a shortcut, and for the key events of autofill, which have no key.
fn code_of(event: &KeyboardEvent) -> Option<String> {
    if !event.has_type::<KeyboardEvent>() || event.ctrl_key() || event.meta_key() || event.alt_key()
    {
        return None;
    }
    // The number pad's arrows have the codes of its digits.
    let key = event.key();
    Some(if key.starts_with("Arrow") { key } else { event.code() })
}

fn command_for(code: &str, phase: Phase) -> Option<Command> {
    Some(match code {
        "ArrowUp" | "KeyW" => Command::Steer(Direction::Up),
        "ArrowDown" | "KeyS" => Command::Steer(Direction::Down),
        "ArrowLeft" | "KeyA" => Command::Steer(Direction::Left),
        "ArrowRight" | "KeyD" => Command::Steer(Direction::Right),
        "Space" => Command::Toggle,
        "KeyP" if phase != Phase::Ended => Command::Toggle,
        "Enter" | "NumpadEnter" if phase == Phase::Ended => Command::Toggle,
        "Escape" => Command::Pause,
        _ => return None,
    })
}

/// The elements that have their own use for this command's keys.
const fn keeps_its_keys(command: Command) -> &'static str {
    match command {
        Command::Steer(_) => "dialog, input",
        Command::Toggle => "dialog, input:not([type=range])",
        _ => "dialog",
    }
}
