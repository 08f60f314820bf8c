//! What the gamepads' buttons and sticks ask for.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use crate::engine::Direction;
use crate::play::Command;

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

pub fn connected() -> Vec<Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots.iter().filter(|slot| slot.is_object()).map(JsCast::unchecked_into).collect()
}

pub fn held(gamepad: &Gamepad, held_before: &[Command]) -> Vec<Command> {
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
