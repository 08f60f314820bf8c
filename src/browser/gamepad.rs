//! Gamepads. They send no events for presses, so they are polled, but only while one is connected.

use std::cell::Cell;
use std::rc::Rc;

use crate::Direction;
use crate::play::Command;
use leptos::prelude::{request_animation_frame, window};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::listen;

/// By their numbers in the standard mapping.
const BUTTONS: [(u32, Command); 6] = [
    (12, Command::Steer(Direction::Up)),
    (13, Command::Steer(Direction::Down)),
    (14, Command::Steer(Direction::Left)),
    (15, Command::Steer(Direction::Right)),
    (0, Command::Toggle),
    (9, Command::Toggle),
];
/// The stick takes a direction at the first tilt and keeps it down to the second, so that a
/// diagonal does not flicker.
const STICK_TAKES: f64 = 0.6;
const STICK_KEEPS: f64 = 0.4;

struct Poller {
    is_polling: Cell<bool>,
    send: Box<dyn Fn(Command)>,
}

pub fn install(send: impl Fn(Command) + 'static) {
    let poller = Rc::new(Poller { is_polling: Cell::new(false), send: Box::new(send) });
    poll(Rc::clone(&poller), Vec::new());
    let connected = move |_| {
        if !poller.is_polling.get() {
            poll(Rc::clone(&poller), Vec::new());
        }
    };
    listen(&window(), "gamepadconnected", Box::new(connected));
}

fn poll(poller: Rc<Poller>, held_before: Vec<Command>) {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    let mut held = Vec::new();
    poller.is_polling.set(false);
    for gamepad in slots.iter().filter(|slot| slot.is_object()) {
        poller.is_polling.set(true);
        for command in read(gamepad.unchecked_ref(), &held_before) {
            if !held_before.contains(&command) && !held.contains(&command) {
                (poller.send)(command);
            }
            held.push(command);
        }
    }
    if poller.is_polling.get() {
        request_animation_frame(move || poll(poller, held));
    }
}

fn read(gamepad: &Gamepad, held_before: &[Command]) -> Vec<Command> {
    let (buttons, axes) = (gamepad.buttons(), gamepad.axes());
    let is_pressed = |number: u32| {
        let button = buttons.get(number);
        button.is_object() && button.unchecked_ref::<GamepadButton>().pressed()
    };
    let axis = |number: u32| axes.get(number).as_f64().unwrap_or_default();
    let is_tilted = |&direction: &Direction| {
        let (dx, dy) = direction.offset();
        let was_held = held_before.contains(&Command::Steer(direction));
        let tilt = f64::from(dx) * axis(0) + f64::from(dy) * axis(1);
        tilt > if was_held { STICK_KEEPS } else { STICK_TAKES }
    };
    let pressed = BUTTONS.into_iter().filter(|&(number, _)| is_pressed(number));
    let tilted = Direction::ALL.into_iter().filter(is_tilted).map(Command::Steer);
    pressed.map(|(_, command)| command).chain(tilted).collect()
}
