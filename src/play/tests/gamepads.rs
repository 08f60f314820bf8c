//! Gamepads, with the standard mapping and without.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::play::Command::{self, Primary, Steer};
use crate::play::input::{Gamepads, Reading};

const HAT_AT_REST: (usize, f64) = (9, 1.29);

/// The buttons that are down, and the axes that are not at 0.
type State<'a> = (&'a [usize], &'a [(usize, f64)]);

fn reading(is_standard: bool, (pressed, tilted): State) -> Option<Reading> {
    let mut axes = vec![0.0; 10];
    tilted.iter().for_each(|&(number, value)| axes[number] = value);
    let buttons = (0..17).map(|number| pressed.contains(&number)).collect();
    Some(Reading { is_standard, buttons, axes })
}

fn commands(is_standard: bool, states: &[State]) -> Vec<Command> {
    let mut gamepads = Gamepads::default();
    states.iter().flat_map(|&state| gamepads.follow(&[reading(is_standard, state)], 1)).collect()
}

#[test]
fn a_held_button_commands_once_and_a_thumb_rolls_on() {
    let states: &[State] = &[(&[12], &[]), (&[12], &[]), (&[12, 15], &[]), (&[9], &[])];
    assert_eq!(commands(true, states), [Steer(0, Up), Steer(0, Right), Primary]);
}

#[test]
fn a_is_the_trigger_until_it_is_let_go_and_start_pauses_meanwhile() {
    let states: &[State] = &[(&[0], &[]), (&[0], &[]), (&[0, 9], &[]), (&[], &[])];
    assert_eq!(commands(true, states), [Command::Trigger, Primary, Command::Boost(false)]);
}

#[test]
fn a_stick_near_a_diagonal_makes_one_turn() {
    let tilts = [(0.72, 0.68), (0.68, 0.72), (0.72, 0.68), (0.45, 0.9), (0.0, 0.5), (0.0, 0.9)];
    let tilts = tilts.map(|(across, down)| [(0, across), (1, down)]);
    let states: Vec<State> = tilts.iter().map(|axes| (&[][..], &axes[..])).collect();
    assert_eq!(commands(true, &states), [Steer(0, Right), Steer(0, Down)]);
}

#[test]
fn a_d_pad_on_axes_or_on_a_hat_steers() {
    let axes: &[State] = &[(&[], &[]), (&[], &[(7, -1.0)]), (&[], &[(6, -1.0), (7, -1.0)])];
    assert_eq!(commands(false, axes), [Steer(0, Up), Steer(0, Left)]);
    assert_eq!(commands(true, axes), []);

    let turns =
        [HAT_AT_REST, (9, -1.0), (9, -0.71), (9, 0.14), HAT_AT_REST, (9, 0.71)].map(|it| [it]);
    let states: Vec<State> = turns.iter().map(|axes| (&[][..], &axes[..])).collect();
    assert_eq!(commands(false, &states), [Up, Right, Down, Left].map(|way| Steer(0, way)));
}

#[test]
fn pedals_throttles_and_switches_command_nothing() {
    let resting: State = (&[0, 9], &[(1, 1.0), (6, -1.0), (7, -1.0), (9, -1.0)]);
    assert_eq!(commands(false, &[resting, resting]), []);
    assert_eq!(commands(false, &[(&[], &[]), (&[12, 14], &[(2, 1.0), (9, 0.14)])]), []);
}

#[test]
fn a_gamepad_keeps_its_seat_when_another_goes_and_the_next_takes_the_free_one() {
    let (mut gamepads, pad) = (Gamepads::default(), |pressed| reading(true, (pressed, &[])));
    assert_eq!(gamepads.follow(&[pad(&[]), pad(&[12])], 2), [Steer(1, Up)]);
    assert_eq!(gamepads.follow(&[None, pad(&[13])], 2), [Steer(1, Down)]);
    assert_eq!(gamepads.follow(&[None, pad(&[]), pad(&[14])], 2), [Steer(0, Left)]);
    assert_eq!(gamepads.follow(&[None, pad(&[15]), None], 1), [Steer(0, Right)]);
}

#[test]
fn a_device_that_is_no_controller_has_no_seat() {
    let (pedals, pad) = (reading(false, (&[], &[(1, 1.0)])), || reading(true, (&[12], &[])));
    assert_eq!(
        Gamepads::default().follow(&[pedals, pad(), pad()], 2),
        [Steer(0, Up), Steer(1, Up)]
    );
}
