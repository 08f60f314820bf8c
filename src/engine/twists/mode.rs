//! A named setup, as the menu offers it.

use crate::text::{Message, Text, phrase};

#[derive(Clone, Copy, Debug)]
pub struct Mode {
    pub id: &'static str,
    pub name: Text,
    /// How it is played.
    pub line: Text,
    /// Its setup, as a link would ask for it.
    pub query: &'static str,
    pub picture: Demo,
}

impl Mode {
    /// A sprint's has its goal.
    pub fn title(&self, goal: Option<u16>) -> Message {
        match goal.filter(|_| self.name == Text::Sprint) {
            Some(goal) => phrase::labelled(self.name, goal),
            None => self.name.into(),
        }
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Mode {}

/// A few moves of a real game, which the menu shows as a picture.
#[derive(Clone, Copy, Debug)]
pub struct Demo {
    /// The setup, as a link would ask for it.
    pub query: &'static str,
    pub seed: u64,
    /// A letter a step: `u`, `r`, `d` or `l`. A second snake makes the opposite turns.
    pub moves: &'static str,
}
