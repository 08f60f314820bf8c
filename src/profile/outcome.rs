//! How a game came out, or how it stands.

use serde::{Deserialize, Serialize};

use crate::engine::{Game, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Unfinished,
    Lost,
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    pub high_score: u32,
    /// Game time.
    pub ms: u64,
    /// In a match, those that each snake has won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rounds: Vec<u8>,
}

impl Outcome {
    pub fn of(game: &Game) -> Self {
        let snakes = game.setup().lineup().count();
        Self {
            ending: match game.status() {
                Status::Playing => Ending::Unfinished,
                Status::Lost(_) => Ending::Lost,
                Status::Won => Ending::Won,
            },
            high_score: game.high_score(),
            ms: game.elapsed_ms(),
            rounds: game.versus().map_or_else(Vec::new, |it| it.standing.wins[..snakes].to_vec()),
        }
    }

    /// It has had a point, or anybody has won a round.
    pub fn has_got_somewhere(&self) -> bool {
        self.high_score > 0 || self.rounds.iter().any(|&won| won > 0)
    }
}
