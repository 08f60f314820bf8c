//! The keyboard. Keys go by position, so they work in every layout.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::browser::page::closest;
use crate::engine::Direction;
use crate::play::{Command, Phase, Session};
use crate::ui::board::BoardState;
use crate::ui::controller::Controller;
use crate::ui::menu::MenuState;

pub fn listen(send: Callback<Command>) {
    let controller: Controller = expect_context();
    let board: BoardState = expect_context();
    let menu: MenuState = expect_context();

    // A button keeps the focus after a click, and Menu gets it back from the menu, but the player
    // then means Space for the game.
    let clicked = StoredValue::new_local(None);
    let has_left_menu = StoredValue::new(false);
    window_event_listener(ev::pointerdown, move |event| {
        if closest(&event, "dialog").is_none() {
            clicked.set_value(closest(&event, "button"));
        }
    });
    Effect::new(move || *has_left_menu.write_value() |= menu.is_open());
    let presses_a_button = move |event: &KeyboardEvent, code: &str| {
        let is_chosen = closest(event, "button").is_some_and(|it| Some(it) != clicked.get_value());
        let is_back_from_menu =
            has_left_menu.get_value() && closest(event, "[data-action=menu]").is_some();
        is_chosen && (code.ends_with("Enter") || code == "Space" && !is_back_from_menu)
    };

    window_event_listener(ev::keydown, move |event| {
        let is_for_the_game = |_: &String| !controller.read(Session::is_editing);
        let Some(code) = code_of(&event).filter(is_for_the_game) else { return };
        if code == "Tab" && closest(&event, "dialog").is_none() {
            clicked.set_value(None);
            has_left_menu.set_value(false);
        }
        let (phase, is_replay, has_two_people) = controller.read(|session| {
            let round = session.round();
            (round.phase(), round.is_replay(), round.has_two_people())
        });
        let Some(command) = command_for(&code, phase) else { return };
        if presses_a_button(&event, &code) || closest(&event, keeps_its_keys(command)).is_some() {
            return;
        }
        event.prevent_default();
        let winds = command == Command::Undo || is_replay && matches!(command, Command::Steer(_));
        if !event.repeat() || winds {
            // Focusing forces a layout, even where the focus is already.
            if closest(&event, "#board, #seek").is_none() {
                board.focus();
            }
            // The first person has the letters.
            send.run(command.by((has_two_people && !code.starts_with("Key")).into()));
        }
    });
}

/// `None` for a shortcut, and for the key events of autofill, which have no key.
fn code_of(event: &KeyboardEvent) -> Option<String> {
    if !event.has_type::<KeyboardEvent>() || event.ctrl_key() || event.meta_key() || event.alt_key()
    {
        return None;
    }
    // An on-screen or remapped arrow may have any code.
    let key = event.key();
    Some(match key.as_str() {
        // These go by their letter, since nobody looks for them by place. On AZERTY, Z steers.
        "z" | "Z" if event.code() != "KeyW" => "KeyZ".into(),
        "i" | "I" => "KeyI".into(),
        _ if key.starts_with("Arrow") => key,
        _ => event.code(),
    })
}

fn command_for(code: &str, phase: Phase) -> Option<Command> {
    Some(match code {
        "ArrowUp" | "KeyW" | "Numpad8" => Command::Steer(Direction::Up),
        "ArrowDown" | "KeyS" | "Numpad2" => Command::Steer(Direction::Down),
        "ArrowLeft" | "KeyA" | "Numpad4" => Command::Steer(Direction::Left),
        "ArrowRight" | "KeyD" | "Numpad6" => Command::Steer(Direction::Right),
        "Space" => Command::Toggle,
        "KeyP" if phase != Phase::Ended => Command::Toggle,
        "Enter" | "NumpadEnter" if phase != Phase::Running => Command::Toggle,
        "KeyR" => Command::StartOver,
        "KeyZ" | "Backspace" => Command::Undo,
        "KeyH" => Command::Hint,
        "KeyI" => Command::Describe,
        "Escape" => Command::Pause,
        _ => return None,
    })
}

/// The elements that have their own use for this command's keys.
const fn keeps_its_keys(command: Command) -> &'static str {
    match command {
        Command::Steer(Direction::Up | Direction::Down) => "dialog, input",
        Command::Steer(_) | Command::Toggle => "dialog, input:not([type=range])",
        _ => "dialog",
    }
}
