//! Moments worth a sound, a buzz or an effect.

use crate::engine::{Game, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Ate,
    Bonus(u32),
    Level(u8),
    NewBest,
    Died,
    Won,
}

/// Enough of a game to tell afterwards what some steps did.
#[derive(Clone, Copy)]
pub struct Progress {
    eaten: u32,
    score: u32,
    level: Option<u8>,
}

impl Progress {
    pub fn of(game: &Game) -> Self {
        Self { eaten: game.eaten(), score: game.score(), level: game.level() }
    }

    pub fn cues_until(self, game: &Game) -> impl Iterator<Item = Cue> + use<> {
        let eaten = game.eaten().saturating_sub(self.eaten);
        let bonus = game.score().saturating_sub(self.score + eaten);
        let cues = [
            (eaten > 0).then_some(Cue::Ate),
            (bonus > 0).then_some(Cue::Bonus(bonus)),
            game.level().filter(|&level| Some(level) > self.level).map(Cue::Level),
            match game.status() {
                Status::Playing => None,
                Status::Lost(_) => Some(Cue::Died),
                Status::Won => Some(Cue::Won),
            },
        ];
        cues.into_iter().flatten()
    }
}
