//! What to call the keys.

use super::keys::{Key, STEERING};
use crate::engine::Direction;
use crate::profile::{Control, KeyMap};

/// A name from a file could be of any length.
const LONGEST_NAME: usize = 12;

/// What is written on the four usual steering keys, as far as presses have shown. They are in the
/// order of `Direction::ALL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCaps([char; 4]);

impl Default for KeyCaps {
    fn default() -> Self {
        Self(['w', 'd', 's', 'a'])
    }
}

impl KeyCaps {
    pub fn after(mut self, key: Key<'_>) -> Self {
        let usual = STEERING.into_iter().find(|&(_, letter, _)| Some(letter) == key.us_letter());
        if let Some(((way, ..), letter)) = usual.zip(key.letter()) {
            self.0[way as usize] = letter;
        }
        self
    }

    /// A letter is in lower case.
    pub fn name_of(self, keys: &KeyMap, control: Control) -> String {
        match (keys.chosen(control), control) {
            (Some(key), _) => key.name.chars().take(LONGEST_NAME).collect(),
            (None, (0, way)) => self.0[way as usize].into(),
            (None, (_, way)) => arrow_sign(way).into(),
        }
    }

    /// One person's, such as `w a s d`.
    pub fn steering(self, keys: &KeyMap, person: usize) -> String {
        use Direction::{Down, Left, Right, Up};
        let are_arrows = person > 0 && keys.is_usual_for(person);
        let order = if are_arrows { [Left, Up, Down, Right] } else { [Up, Left, Down, Right] };
        order.map(|way| self.name_of(keys, (person, way))).join(" ")
    }

    /// How to press a letter's command.
    pub fn press_for(self, keys: &KeyMap, letter: char) -> String {
        let mut all =
            (0..KeyMap::PEOPLE).flat_map(|person| Direction::ALL.map(|way| (person, way)));
        let steers = all.any(|control| self.name_of(keys, control).chars().eq([letter]));
        format!("{}{}", if steers { "Shift+" } else { "" }, letter.to_ascii_uppercase())
    }
}

pub(super) const fn arrow_sign(way: Direction) -> char {
    ['↑', '→', '↓', '←'][way as usize]
}
