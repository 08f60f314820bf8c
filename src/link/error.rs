//! Why a link, or the menu's form, opens nothing.

use crate::engine::SetupProblem;
use crate::replay::CodeError;
use crate::text::{Language, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub enum LinkError {
    Setup(#[from] SetupProblem),
    Seed,
    Daily,
    Player,
    Replay(#[from] CodeError),
}

impl LinkError {
    pub fn message(self, language: Language) -> String {
        let (name, allowed) = match self {
            Self::Setup(problem) => return problem.message(language),
            Self::Replay(error) => return error.message(language),
            Self::Seed => ("seed", language.fill(Text::AllowedRange, &[&0, &u64::MAX])),
            Self::Daily => ("daily", language.say(Text::AllowedDaily).into()),
            Self::Player => ("player", language.fill(Text::AllowedOneOf, &[&"human, autopilot"])),
        };
        language.fill(Text::MustBe, &[&name, &allowed])
    }
}
