//! Passes the keyboard's commands on, unless a button or a field has a use for the key.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;

use crate::browser::next_task;
use crate::browser::page::{self, closest};
use crate::engine::Direction;
use crate::play::input::Key;
use crate::play::{Command, Screen, Session};
use crate::ui::state::{Controller, Inputs, MenuState};

pub fn listen(send: Callback<Command>) {
    let controller: Controller = expect_context();
    let Inputs { key_caps, .. } = expect_context();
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
    let is_in_menu = menu.is_open.follow(|&is_open| is_open);
    Effect::new(move || *has_left_menu.write_value() |= is_in_menu.get());
    let presses_a_button = move |event: &KeyboardEvent, code: &str| {
        let is_chosen = closest(event, "button").is_some_and(|it| Some(it) != clicked.get_value());
        let is_back_from_menu =
            has_left_menu.get_value() && closest(event, "[data-action=menu]").is_some();
        is_chosen && (code.ends_with("Enter") || code == "Space" && !is_back_from_menu)
    };

    window_event_listener(ev::keydown, move |event| {
        // The key events of autofill have no key.
        let is_a_key = event.has_type::<KeyboardEvent>() && !event.alt_key();
        if !is_a_key || controller.read(Session::screen) != Screen::Game {
            return;
        }
        let (code, label, has_shift) = (event.code(), event.key(), event.shift_key());
        let key = Key {
            place: &code,
            label: &label,
            has_shift,
            has_control: event.ctrl_key() || event.meta_key(),
        };
        key_caps.set(key_caps.peek(|caps| caps.after(key)));
        if code == "Tab" && closest(&event, "dialog").is_none() {
            clicked.set_value(None);
            has_left_menu.set_value(false);
        }
        let (command, is_replay) = controller.read(|session| {
            let play = session.play();
            let keys = &session.preferences().keys;
            (key.command(play.primary_action(), play.people(), keys), play.attempt().is_none())
        });
        let Some(command) = command else { return };
        if presses_a_button(&event, &code) || closest(&event, keeps_its_keys(command)).is_some() {
            return;
        }
        event.prevent_default();
        let winds = command == Command::Undo || is_replay && matches!(command, Command::Steer(..));
        if !event.repeat() || winds {
            send.run(command);
            // Focusing forces a layout, which the press need not wait for.
            if closest(&event, "#board, #seek").is_none() {
                spawn_local(async {
                    next_task().await;
                    page::focus_board();
                });
            }
        }
    });
    window_event_listener(ev::keyup, move |event| {
        if event.has_type::<KeyboardEvent>() && event.code() == "Space" {
            send.run(Command::Boost(false));
        }
    });
}

/// The elements that have their own use for this command's keys.
const fn keeps_its_keys(command: Command) -> &'static str {
    match command {
        Command::Steer(_, Direction::Up | Direction::Down) => "dialog, input",
        Command::Steer(..) | Command::Primary | Command::Trigger => {
            "dialog, input:not([type=range])"
        }
        _ => "dialog, input[type=text]",
    }
}
