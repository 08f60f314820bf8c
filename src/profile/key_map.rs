//! The steering keys that the player has changed.

use serde::{Deserialize, Serialize};

use crate::engine::Direction;

/// One person's key for one direction.
pub type Control = (usize, Direction);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChosenKey {
    /// A key event's `code`.
    pub place: String,
    /// What was written on it.
    pub name: String,
}

/// For each of two people, in the order of `Direction::ALL`. `None` is the usual key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyMap([[Option<ChosenKey>; 4]; 2]);

const USUAL_PLACES: [[&str; 4]; 2] =
    [["KeyW", "KeyD", "KeyS", "KeyA"], ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"]];

impl KeyMap {
    pub const PEOPLE: usize = 2;

    pub fn chosen(&self, (person, way): Control) -> Option<&ChosenKey> {
        self.0[person][way as usize].as_ref()
    }

    pub fn is_usual_for(&self, person: usize) -> bool {
        self.0[person].iter().all(Option::is_none)
    }

    /// What the key on this place steers.
    pub fn control_of(&self, place: &str) -> Option<Control> {
        let mut all = (0..Self::PEOPLE).flat_map(|person| Direction::ALL.map(|way| (person, way)));
        all.find(|&it| self.chosen(it).map_or(usual_place(it), |key| &key.place) == place)
    }

    pub fn set(&mut self, control @ (person, way): Control, key: ChosenKey) {
        self.0[person][way as usize] = Some(key).filter(|key| key.place != usual_place(control));
    }
}

const fn usual_place((person, way): Control) -> &'static str {
    USUAL_PLACES[person][way as usize]
}
