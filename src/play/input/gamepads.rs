//! Whose each gamepad is. A device keeps its seat for as long as it is connected.

use super::gamepad::{Gamepad, Reading};
use crate::play::control::Command;
use crate::profile::KeyMap;

#[derive(Default)]
struct Device {
    gamepad: Gamepad,
    /// One without the standard mapping may be no controller, so it has none until it commands.
    seat: Option<usize>,
}

/// One for each of the browser's slots.
#[derive(Default)]
pub struct Gamepads(Vec<Device>);

impl Gamepads {
    /// What has been pressed since the last readings, in a game for so many people.
    pub fn follow(&mut self, readings: &[Option<Reading>], people: usize) -> Vec<Command> {
        self.0.resize_with(readings.len(), Device::default);
        let empty_slots = self.0.iter_mut().zip(readings).filter(|(_, reading)| reading.is_none());
        empty_slots.for_each(|(device, _)| *device = Device::default());
        let mut commands = Vec::new();
        for (slot, reading) in readings.iter().enumerate() {
            let Some(reading) = reading else { continue };
            let (emptiest, device) = (self.emptiest_seat(), &mut self.0[slot]);
            let pressed = device.gamepad.follow(reading);
            if reading.is_standard || !pressed.is_empty() {
                let seat = *device.seat.get_or_insert(emptiest) % people;
                commands.extend(pressed.into_iter().map(|command| command.by(seat)));
            }
        }
        // Some drivers show one device twice.
        commands.dedup();
        commands
    }

    fn emptiest_seat(&self) -> usize {
        let holders =
            |&seat: &usize| self.0.iter().filter(|device| device.seat == Some(seat)).count();
        (0..KeyMap::PEOPLE).min_by_key(holders).unwrap_or(0)
    }
}
