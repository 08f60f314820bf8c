//! The keyboard. Keys go by position, so they work in every layout.

use std::cell::RefCell;
use std::rc::Rc;

use crate::Direction;
use crate::play::Command;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::js::{listen, within};
use super::page;

fn command_for(code: &str, has_ended: bool) -> Option<Command> {
    Some(match code {
        "ArrowUp" | "KeyW" => Command::Steer(Direction::Up),
        "ArrowDown" | "KeyS" => Command::Steer(Direction::Down),
        "ArrowLeft" | "KeyA" => Command::Steer(Direction::Left),
        "ArrowRight" | "KeyD" => Command::Steer(Direction::Right),
        "Space" => Command::Toggle,
        "KeyP" if !has_ended => Command::Toggle,
        "Enter" | "NumpadEnter" if has_ended => Command::Toggle,
        "Escape" => Command::Pause,
        _ => return None,
    })
}

pub fn install(has_ended: impl Fn() -> bool + 'static, send: impl Fn(Command) + 'static) {
    // A clicked button keeps the focus, but its user still means Space for the game.
    let clicked: Rc<RefCell<Option<Element>>> = Rc::default();
    let note_click = {
        let clicked = Rc::clone(&clicked);
        move |event: Event| {
            if within(&event, "dialog").is_none() {
                clicked.replace(within(&event, "button"));
            }
        }
    };
    listen(&window(), "pointerdown", Box::new(note_click));

    let key_down = move |event: Event| {
        let Ok(event) = event.dyn_into::<KeyboardEvent>() else { return };
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        // The number pad's arrows have the codes of its digits.
        let code = Some(event.key()).filter(|key| key.starts_with("Arrow"));
        let code = code.unwrap_or_else(|| event.code());
        if code == "Tab" && within(&event, "dialog").is_none() {
            clicked.take();
        }
        let Some(command) = command_for(&code, has_ended()) else { return };
        let keeps_its_keys = match command {
            Command::Steer(_) => "dialog, input",
            Command::Toggle => "dialog, input:not([type=range])",
            _ => "dialog",
        };
        let presses_a_button = matches!(&*code, "Space" | "Enter" | "NumpadEnter")
            && within(&event, "button").is_some_and(|button| Some(button) != *clicked.borrow());
        if presses_a_button || within(&event, keeps_its_keys).is_some() {
            return;
        }
        event.prevent_default();
        if !event.repeat() {
            // Focusing forces a layout, even where the focus is already.
            if within(&event, "#board").is_none() {
                page::tell("#board", "focus");
            }
            send(command);
        }
    };
    listen(&window(), "keydown", Box::new(key_down));
}
