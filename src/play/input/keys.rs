//! What a key asks for, in any layout.
//!
//! The four keys where W, A, S and D are on a US keyboard steer, whatever is written on them. Every
//! other key does what its letter says, and with Shift so do those four.

use crate::engine::Direction::{self, Down, Left, Right, Up};
use crate::play::control::{Action, Command};

/// Each with its letter on a US keyboard, and its place on the number pad.
const STEERING: [(Direction, char, &str); 4] =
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
    pub fn command(self, action: Action, people: usize) -> Option<Command> {
        if self.has_control {
            return (self.letter() == Some('z') && !self.has_shift).then_some(Command::Undo);
        }
        let by_letter = self.letter().and_then(|letter| command_of(letter, action));
        let by_place = steering_of(self.us_letter());
        let is_shifted_command = self.has_shift && steering_of(self.letter()).is_none();
        let arrow = self.arrow().map(|direction| Command::Steer(people - 1, direction));
        arrow.or(by_letter.filter(|_| is_shifted_command)).or(by_place).or(by_letter).or(match self
            .place
        {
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

    fn us_letter(self) -> Option<char> {
        self.place.strip_prefix("Key")?.to_ascii_lowercase().parse().ok()
    }

    /// An on-screen or remapped arrow may have any place.
    fn arrow(self) -> Option<Direction> {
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

fn steering_of(letter: Option<char>) -> Option<Command> {
    let (direction, ..) = STEERING.into_iter().find(|&(_, own, _)| Some(own) == letter)?;
    Some(Command::Steer(0, direction))
}

fn command_of(letter: char, action: Action) -> Option<Command> {
    match (letter, action) {
        ('p', Action::Start | Action::Resume | Action::Race) => Some(Command::Primary),
        ('p', _) => Some(Command::Pause),
        ('r', _) => Some(Command::StartOver),
        ('z', _) => Some(Command::Undo),
        ('h', _) => Some(Command::Hint),
        ('i', _) => Some(Command::Describe),
        _ => steering_of(Some(letter)),
    }
}

/// What is written on the four steering keys, as far as presses have shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCaps([char; 4]);

impl Default for KeyCaps {
    fn default() -> Self {
        Self(STEERING.map(|(_, letter, _)| letter))
    }
}

impl KeyCaps {
    pub fn after(mut self, key: Key<'_>) -> Self {
        let place = STEERING.iter().position(|&(_, letter, _)| Some(letter) == key.us_letter());
        if let Some((place, letter)) = place.zip(key.letter()) {
            self.0[place] = letter;
        }
        self
    }

    /// Such as `w a s d`.
    pub fn steering(self) -> String {
        self.0.map(String::from).join(" ")
    }

    /// How to press a letter's command.
    pub fn name_of(self, letter: char) -> String {
        let shift = if self.0.contains(&letter) { "Shift+" } else { "" };
        format!("{shift}{}", letter.to_ascii_uppercase())
    }
}
