//! What a key asks for, in any layout.
//!
//! The four keys where W, A, S and D are on a US keyboard steer, whatever is written on them, and so
//! do any that the player has chosen. Every other key does what its letter says, and with Shift so do those.

use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::play::control::{Action, Command};
use crate::profile::{Control, KeyMap};

/// Each with its letter on a US keyboard, and its place on the number pad.
pub(super) const STEERING: [(Direction, char, &str); 4] =
    [(Up, 'w', "Numpad8"), (Left, 'a', "Numpad4"), (Down, 's', "Numpad2"), (Right, 'd', "Numpad6")];
/// Scripts from here on are not Latin.
const GREEK: char = '\u{370}';

#[derive(Clone, Copy, Debug, Default)]
pub struct Key<'a> {
    /// Where it is: the event's `code`.
    pub place: &'a str,
    /// What is written on it: the event's `key`.
    pub label: &'a str,
    pub has_shift: bool,
    /// Or a Mac's Command.
    pub has_control: bool,
}

impl Key<'_> {
    /// Given the main action, and how many people play. The first of two has the letters.
    pub fn command(self, action: Action, people: usize, keys: &KeyMap) -> Option<Command> {
        if self.has_control {
            return (self.letter() == Some('z') && !self.has_shift).then_some(Command::Undo);
        }
        let command = self.letter().and_then(|letter| command_of(letter, action));
        let (chosen, usual) = match keys.control_of(self.place) {
            Some(control) if keys.chosen(control).is_some() => (Some(control), None),
            usual => (None, usual),
        };
        let steer = |(person, way): Control| Command::Steer(person.min(people - 1), way);
        // Unless they are given to something else, the arrows steer whatever has been chosen.
        let by_place = chosen.or(self.arrow().map(|way| (1, way))).or(usual).map(steer);
        let by_letter = STEERING.into_iter().find(|&(_, own, _)| Some(own) == self.letter());
        let by_letter = by_letter.map(|(way, ..)| (0, way)).filter(|_| keys.is_usual_for(0));
        let shifted = command.filter(|_| self.has_shift);
        shifted.or(by_place).or(command).or(by_letter.map(steer)).or(match self.place {
            "Space" => Some(Command::Trigger),
            "Enter" | "NumpadEnter" if action != Action::Pause => Some(Command::Primary),
            _ => self.named_command(),
        })
    }

    /// In lower case. A key of another script has the letter of its place.
    pub fn letter(self) -> Option<char> {
        match self.label.parse::<char>() {
            Ok(letter) if letter < GREEK => Some(letter.to_ascii_lowercase()),
            // An input method hides the label.
            Err(_) if !matches!(self.label, "" | "Process" | "Unidentified") => None,
            _ => self.us_letter(),
        }
    }

    pub(super) fn us_letter(self) -> Option<char> {
        self.place.strip_prefix("Key")?.to_ascii_lowercase().parse().ok()
    }

    /// An on-screen or remapped arrow may have any place.
    pub(super) fn arrow(self) -> Option<Direction> {
        let is_arrow = |name: &str, way: Direction| {
            name.strip_prefix("Arrow").is_some_and(|it| it.eq_ignore_ascii_case(way.name()))
        };
        let labelled = Direction::ALL.into_iter().find(|&way| is_arrow(self.label, way));
        let placed = STEERING
            .into_iter()
            .find(|&(way, _, pad)| self.place == pad || is_arrow(self.place, way));
        labelled.or(placed.map(|(way, ..)| way))
    }

    /// Some layouts move these, as Colemak does Backspace.
    fn named_command(self) -> Option<Command> {
        match if self.label.is_empty() { self.place } else { self.label } {
            "Backspace" => Some(Command::Undo),
            "Escape" => Some(Command::Pause),
            _ => None,
        }
    }
}

fn command_of(letter: char, action: Action) -> Option<Command> {
    match (letter, action) {
        ('p', Action::Start | Action::Resume | Action::Race) => Some(Command::Primary),
        ('p', _) => Some(Command::Pause),
        ('r', _) => Some(Command::StartOver),
        ('z', _) => Some(Command::Undo),
        ('h', _) => Some(Command::Hint),
        ('i', _) => Some(Command::Describe),
        _ => None,
    }
}
