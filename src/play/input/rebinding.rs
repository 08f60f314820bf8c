//! Which keys can be given a direction.

use super::key_caps::arrow_sign;
use super::keys::Key;
use crate::profile::{ChosenKey, Control, KeyMap};
use crate::text::{Message, Text, phrase};

/// The game or the browser needs them, whatever the layout. Each is a key's place or its label.
const RESERVED: [&str; 8] =
    ["Space", "Enter", "Backspace", "Tab", "Escape", "CapsLock", "ContextMenu", "Unidentified"];
/// They are only ever held for another key.
const MODIFIERS: [&str; 5] = ["Shift", "Control", "Alt", "AltGraph", "Meta"];
const LETTERS: [(char, Text); 5] = [
    ('p', Text::Pause),
    ('r', Text::Restart),
    ('z', Text::Undo),
    ('h', Text::Hint),
    ('i', Text::Describe),
];

/// What comes of pressing a key for a control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rebinding {
    /// With a word on any command that now needs Shift.
    Done(ChosenKey, Option<Message>),
    Refused(Message),
    Ignored,
}

impl Key<'_> {
    pub fn rebinding(self, control: Control, keys: &KeyMap) -> Rebinding {
        if self.has_control || MODIFIERS.contains(&self.label) {
            return Rebinding::Ignored;
        }
        let (name, place) = (self.name(), self.place.to_owned());
        let shown = if name.len() == 1 { name.to_ascii_uppercase() } else { name.clone() };
        let is_function_key = place.strip_prefix('F').is_some_and(|it| it.parse::<u8>().is_ok());
        let is_reserved = RESERVED.iter().any(|&it| it == place || it == self.label);
        if is_reserved || is_function_key || place.is_empty() {
            return Rebinding::Refused(phrase::key_reserved(shown));
        }
        if let Some(owner) = keys.control_of(&place).filter(|&owner| owner != control) {
            return Rebinding::Refused(phrase::key_taken(shown, label_of(owner)));
        }
        let displaced = LETTERS.into_iter().find(|&(letter, _)| Some(letter) == self.letter());
        let note = |(_, command)| phrase::key_displaces(&*shown, command, format!("Shift+{shown}"));
        Rebinding::Done(ChosenKey { place, name }, displaced.map(note))
    }

    fn name(self) -> String {
        if let Some(rest) = self.place.strip_prefix("Numpad") {
            return format!("Num {}", if self.letter().is_some() { self.label } else { rest });
        }
        match (self.arrow(), self.letter()) {
            (Some(way), _) => arrow_sign(way).into(),
            (_, Some(letter)) if letter != ' ' => letter.into(),
            _ if matches!(self.label.trim(), "" | "Dead" | "Process") => self.place.into(),
            _ => self.label.into(),
        }
    }
}

/// Such as `Blue, Up`.
pub fn label_of((person, way): Control) -> Message {
    let way = [Text::Up, Text::Right, Text::Down, Text::Left][way as usize];
    phrase::key_of([Text::BlueSnake, Text::OrangeSnake][person], way)
}
