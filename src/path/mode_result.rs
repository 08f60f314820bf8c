//! How the player has done in one mode.

use super::{Medal, Standard, standards_of};
use crate::engine::twists::Mode;
use crate::engine::versus::Skill;
use crate::link::Choice;
use crate::profile::{GuidedPace, Record, aid};
use crate::text::{Message, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeResult {
    pub mode: &'static Mode,
    /// Those that were begun.
    pub games: u32,
    pub best: Option<Standard>,
}

impl ModeResult {
    /// A player without sight gets each mode at a pace of their own, so those games count too.
    pub fn of<'a>(
        mode: &'static Mode,
        guide: Option<GuidedPace>,
        record_of: &dyn Fn(&str) -> Option<&'a Record>,
    ) -> Self {
        let (mut result, params) = (Self { mode, games: 0, best: None }, mode.params());
        let skills = if params.lineup.has_computers() { Skill::ALL } else { &[Skill::Normal] };
        for &skill in skills {
            let mut plain = Choice::of(params);
            plain.params.lineup.skill = skill;
            let paces =
                [None, guide.and(Some(GuidedPace::Step)), guide.and(Some(GuidedPace::Slow))];
            let mut choices = paces.map(|pace| aid::laid_over(plain, pace)).to_vec();
            choices.dedup();
            for record in choices.into_iter().filter_map(|choice| record_of(&choice.to_string())) {
                result.add(record, Standard::of(&plain.params, record));
            }
        }
        result
    }

    fn add(&mut self, record: &Record, reached: Option<Standard>) {
        self.games = self.games.saturating_add(record.games.total());
        let is_better = |reached: &Standard| self.best.is_none_or(|best| reached.meets(best));
        self.best = reached.filter(is_better).or(self.best);
    }

    pub const fn is_tried(&self) -> bool {
        self.games > 0 || self.best.is_some()
    }

    /// Its best, or else that it is untried.
    pub fn standing(&self) -> Option<Message> {
        self.best.map(Standard::boast).or_else(|| (!self.is_tried()).then(|| Text::Untried.into()))
    }

    /// Each with what it takes.
    pub fn standards(&self) -> impl Iterator<Item = (Medal, Standard)> + use<> {
        Medal::ALL.into_iter().zip(standards_of(self.mode).into_iter().flatten())
    }

    pub fn has_met(&self, standard: Standard) -> bool {
        self.best.is_some_and(|best| best.meets(standard))
    }

    /// Gold comes with the other two.
    pub fn medals(&self) -> impl Iterator<Item = Medal> {
        self.standards().filter(|&(_, standard)| self.has_met(standard)).map(|(medal, _)| medal)
    }

    pub fn medal(&self) -> Option<Medal> {
        self.medals().last()
    }

    pub fn next_medal(&self) -> Option<(Medal, Standard)> {
        self.standards().find(|&(_, standard)| !self.has_met(standard))
    }

    /// Of the way to that.
    pub fn percent(&self) -> u32 {
        self.next_medal()
            .zip(self.best)
            .map_or(0, |((_, standard), best)| best.percent_of(standard))
    }

    pub const fn score(&self) -> u32 {
        if let Some(Standard::Score(score)) = self.best { score } else { 0 }
    }
}
