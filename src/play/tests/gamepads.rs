//! Gamepads, with the standard mapping and without.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::play::Command::{self, Steer, Toggle};
use crate::play::input::{Gamepad, Reading};

const HAT_AT_REST: (usize, f64) = (9, 1.29);

/// The buttons that are down, and the axes that are not at 0.
type State<'a> = (&'a [usize], &'a [(usize, f64)]);

fn commands(is_standard: bool, states: &[State]) -> Vec<Command> {
    let mut gamepad = Gamepad::default();
    let reading = |(pressed, tilted): &State| {
        let mut axes = vec![0.0; 10];
        tilted.iter().for_each(|&(number, value)| axes[number] = value);
        let buttons = (0..17).map(|number| pressed.contains(&number)).collect();
        Reading { is_standard, buttons, axes }
    };
    states.iter().flat_map(|state| gamepad.follow(&reading(state))).collect()
}

#[test]
fn a_held_button_commands_once_and_a_thumb_rolls_on() {
    let states: &[State] = &[(&[12], &[]), (&[12], &[]), (&[12, 15], &[]), (&[0, 9], &[])];
    assert_eq!(commands(true, states), [Steer(Up), Steer(Right), Toggle]);
}

#[test]
fn a_stick_near_a_diagonal_makes_one_turn() {
    let tilts = [(0.72, 0.68), (0.68, 0.72), (0.72, 0.68), (0.45, 0.9), (0.0, 0.5), (0.0, 0.9)];
    let tilts = tilts.map(|(across, down)| [(0, across), (1, down)]);
    let states: Vec<State> = tilts.iter().map(|axes| (&[][..], &axes[..])).collect();
    assert_eq!(commands(true, &states), [Steer(Right), Steer(Down)]);
}

#[test]
fn a_d_pad_on_axes_or_on_a_hat_steers() {
    let axes: &[State] = &[(&[], &[]), (&[], &[(7, -1.0)]), (&[], &[(6, -1.0), (7, -1.0)])];
    assert_eq!(commands(false, axes), [Steer(Up), Steer(Left)]);
    assert_eq!(commands(true, axes), []);

    let turns =
        [HAT_AT_REST, (9, -1.0), (9, -0.71), (9, 0.14), HAT_AT_REST, (9, 0.71)].map(|it| [it]);
    let states: Vec<State> = turns.iter().map(|axes| (&[][..], &axes[..])).collect();
    assert_eq!(commands(false, &states), [Up, Right, Down, Left].map(Steer));
}

#[test]
fn pedals_throttles_and_switches_command_nothing() {
    let resting: State = (&[0, 9], &[(1, 1.0), (6, -1.0), (7, -1.0), (9, -1.0)]);
    assert_eq!(commands(false, &[resting, resting]), []);
    assert_eq!(commands(false, &[(&[], &[]), (&[12, 14], &[(2, 1.0), (9, 0.14)])]), []);
}
