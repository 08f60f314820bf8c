//! What a gamepad's buttons and axes ask for.
//!
//! Without the standard mapping, a device may be anything: a pedal rests at one end of its axis, and
//! a switch stays on. So there each input counts only once it has been seen at rest.

use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::play::control::Command;

/// A and Start.
const BUTTONS: [(usize, Command); 2] = [(0, Command::Trigger), (9, Command::Primary)];
/// B.
const UNDO_BUTTON: usize = 1;
const STANDARD_D_PAD: [(usize, Direction); 4] = [(12, Up), (13, Down), (14, Left), (15, Right)];
/// Where Linux puts a d-pad: across, and then down.
const D_PAD_AXES: [usize; 2] = [6, 7];
/// Where Windows and macOS put one: eight steps clockwise from −1 for up, and beyond 1 at rest.
const HAT_AXIS: usize = 9;
/// The stick takes a direction at the first tilt and keeps it down to the second.
const STICK_TAKES: f64 = 0.6;
const STICK_KEEPS: f64 = 0.4;

pub struct Reading {
    pub is_standard: bool,
    pub buttons: Vec<bool>,
    pub axes: Vec<f64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Input {
    Button(usize),
    Axis(usize),
}

#[derive(Default)]
pub struct Gamepad {
    seen_at_rest: Vec<Input>,
    stick: Option<Direction>,
    held: Vec<Command>,
}

impl Gamepad {
    /// What has been pressed or let go since the last reading.
    pub fn follow(&mut self, reading: &Reading) -> Vec<Command> {
        self.stick = self.stick_direction(reading);
        let mut held = Vec::new();
        for direction in self.d_pad(reading).into_iter().chain(self.stick) {
            if !held.contains(&Command::Steer(0, direction)) {
                held.push(Command::Steer(0, direction));
            }
        }
        for (number, command) in BUTTONS {
            held.extend(self.is_pressed(reading, number).then_some(command));
        }
        if reading.is_standard && self.is_pressed(reading, UNDO_BUTTON) {
            held.push(Command::Undo);
        }
        let before = std::mem::replace(&mut self.held, held);
        let is_let_go =
            before.contains(&Command::Trigger) && !self.held.contains(&Command::Trigger);
        let pressed = self.held.iter().copied().filter(|command| !before.contains(command));
        pressed.chain(is_let_go.then_some(Command::Boost(false))).collect()
    }

    /// One direction at most, so that a diagonal neither turns twice nor flickers.
    fn stick_direction(&mut self, reading: &Reading) -> Option<Direction> {
        let stick = [0, 1].map(|number| self.axis(reading, number));
        let tilt = |direction: &Direction| tilt(stick, *direction);
        let strongest = Direction::ALL.into_iter().max_by(|a, b| tilt(a).total_cmp(&tilt(b)));
        let strongest = strongest.filter(|direction| tilt(direction) > STICK_TAKES);
        let to_beat = strongest.map_or(0.0, |other| tilt(&other) - (STICK_TAKES - STICK_KEEPS));
        self.stick.filter(|held| tilt(held) > STICK_KEEPS.max(to_beat)).or(strongest)
    }

    fn d_pad(&mut self, reading: &Reading) -> Vec<Direction> {
        if reading.is_standard {
            let pressed = STANDARD_D_PAD.iter().filter(|(at, _)| self.is_pressed(reading, *at));
            return pressed.map(|&(_, direction)| direction).collect();
        }
        let (axes, hat) = (D_PAD_AXES.map(|number| self.axis(reading, number)), self.hat(reading));
        let is_pushed = |way: &Direction| tilt(axes, *way).max(tilt(hat, *way)) > STICK_TAKES;
        Direction::ALL.into_iter().filter(is_pushed).collect()
    }

    /// As a pair of axes.
    fn hat(&mut self, reading: &Reading) -> [f64; 2] {
        let value = reading.axes.get(HAT_AXIS).copied().unwrap_or_default();
        if !self.counts(reading, Input::Axis(HAT_AXIS), value > 1.1) {
            return [0.0; 2];
        }
        match ((value + 1.0) * 3.5).round() as u8 {
            0 => [0.0, -1.0],
            1 => [1.0, -1.0],
            2 => [1.0, 0.0],
            3 => [1.0, 1.0],
            4 => [0.0, 1.0],
            5 => [-1.0, 1.0],
            6 => [-1.0, 0.0],
            7 => [-1.0, -1.0],
            _ => [0.0; 2],
        }
    }

    fn axis(&mut self, reading: &Reading, number: usize) -> f64 {
        let value = reading.axes.get(number).copied().unwrap_or_default();
        let counts = self.counts(reading, Input::Axis(number), value.abs() < STICK_KEEPS);
        if counts { value } else { 0.0 }
    }

    fn is_pressed(&mut self, reading: &Reading, number: usize) -> bool {
        let is_down = reading.buttons.get(number) == Some(&true);
        self.counts(reading, Input::Button(number), !is_down) && is_down
    }

    fn counts(&mut self, reading: &Reading, input: Input, is_at_rest: bool) -> bool {
        if is_at_rest && !self.seen_at_rest.contains(&input) {
            self.seen_at_rest.push(input);
        }
        reading.is_standard || self.seen_at_rest.contains(&input)
    }
}

fn tilt([across, down]: [f64; 2], direction: Direction) -> f64 {
    let (dx, dy) = direction.offset();
    f64::from(dx) * across + f64::from(dy) * down
}
