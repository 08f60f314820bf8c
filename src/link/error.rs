//! Why a link, or the menu's form, opens nothing.

use crate::engine::SetupProblem;
use crate::journey::Challenge;
use crate::replay::CodeError;
use crate::text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum LinkError {
    Setup(#[from] SetupProblem),
    Seed,
    Daily,
    Player,
    /// There is no such one of this kind.
    Challenge(Challenge),
    Replay(#[from] CodeError),
}

impl LinkError {
    /// The name at fault, which is also that of its field in the menu.
    pub const fn parameter(self) -> &'static str {
        match self {
            Self::Setup(problem) => problem.parameter(),
            Self::Challenge(challenge) => challenge.kind(),
            Self::Seed => "seed",
            Self::Daily => "daily",
            Self::Player => "player",
            Self::Replay(_) => "replay",
        }
    }

    pub fn message(self, language: Language) -> String {
        let allowed = match self {
            Self::Setup(problem) => return problem.message(language),
            Self::Replay(error) => return error.message(language),
            Self::Seed => allowed_seeds(language),
            Self::Challenge(challenge) => {
                language.fill(Text::AllowedRange, &[&1, &challenge.last_number()])
            }
            Self::Daily => language.say(Text::AllowedDaily).into(),
            Self::Player => language.fill(Text::AllowedOneOf, &[&"human, autopilot"]),
        };
        language.fill(Text::MustBe, &[&self.parameter(), &allowed])
    }

    /// The same, with each field called by its label.
    pub fn menu_message(self, language: Language) -> String {
        match self {
            Self::Setup(problem) => problem.menu_message(language),
            Self::Seed => {
                language.fill(Text::MustBe, &[&language.say(Text::Seed), &allowed_seeds(language)])
            }
            _ => self.message(language),
        }
    }
}

fn allowed_seeds(language: Language) -> String {
    language.fill(Text::AllowedRange, &[&0, &u64::MAX])
}
