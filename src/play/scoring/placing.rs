//! A game in the arena, which is played for a place. The length at its end is the score.

use crate::engine::arena::{Arena, SNAKES};
use crate::engine::{Game, Status};
use crate::play::session::Improvement;
use crate::profile::Record;
use crate::text::{Joint, Message, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub place: usize,
    pub length: u32,
    pub best: u32,
    pub improvement: Option<Improvement>,
    cut_offs: u32,
    deaths: u32,
    is_final: bool,
}

impl Placing {
    pub fn of(
        game: &Game,
        arena: &Arena,
        record: Option<&Record>,
        improvement: Option<Improvement>,
    ) -> Self {
        Self {
            place: game.scene().place_of(0),
            length: game.score(),
            best: record.map_or(0, |record| record.best),
            improvement,
            cut_offs: arena.entrants[0].cut_offs,
            deaths: arena.entrants[0].deaths,
            is_final: game.status() != Status::Playing,
        }
    }

    fn in_words(&self) -> Message {
        phrase::place_among(self.place, SNAKES)
    }

    /// A win speaks for itself.
    pub fn verdict(&self) -> Option<Message> {
        (self.is_final && self.place > 1).then(|| self.in_words())
    }

    pub fn story(&self) -> Option<Message> {
        let counts = [phrase::cut_off_count(self.cut_offs), phrase::crash_count(self.deaths)];
        self.is_final.then(|| Joint::DOT.join(counts))
    }

    /// Such as `Place 3 of 12, length 40`.
    pub fn describe(&self) -> Message {
        phrase::with_length(self.in_words(), self.length)
    }
}
