//! The first attempt at a daily, a stage or a puzzle that was played to its end.

use serde::{Deserialize, Serialize};

use crate::replay::Mark;

/// Of two devices', the lesser is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FirstTry {
    /// By the clock, in ms since 1970.
    pub ended_at: u64,
    pub mark: Option<Mark>,
}

impl FirstTry {
    /// Before version 3 none was kept, and no later attempt may pass for it.
    pub(super) fn of_old_record(setup: &str) -> Option<Self> {
        let has_one = ["daily=", "stage=", "puzzle="].iter().any(|it| setup.starts_with(it));
        has_one.then_some(Self { ended_at: 0, mark: None })
    }
}
