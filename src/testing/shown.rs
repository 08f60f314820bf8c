//! What a [`Page`] shows, a part at a time.

use super::page::Page;
use crate::engine::versus::Standing;
use crate::journey::Hint;
use crate::play::{
    Card, Daily, Improvement, KindSummary, Letter, Occasion, Rate, Scoring, Screen, Split,
    StepsSummary, daily_lines, situation,
};
use crate::text::Joint;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Player,
    Autopilot,
    TakenOver,
    Replay,
}

impl Page {
    pub fn who(&self) -> Who {
        match (self.summary().kind, self.summary().occasion) {
            (KindSummary::Replay(_), _) => Who::Replay,
            (KindSummary::Autoplay(_), _) => Who::Autopilot,
            (_, Occasion::TakenOver) => Who::TakenOver,
            _ => Who::Player,
        }
    }

    pub fn is_editing(&self) -> bool {
        self.session.screen() == Screen::Editor
    }

    pub fn card(&self) -> Card {
        Card::of(&self.summary()).expect("there is no card")
    }

    /// Its title, its caption and its facts.
    pub fn card_words(&self) -> String {
        let Card { title, caption, facts, .. } = self.card();
        Joint::Mark(" | ").join([title, caption].into_iter().chain(facts)).to_string()
    }

    pub fn announcement(&self) -> String {
        situation(&self.summary()).to_string()
    }

    pub fn letter(&self) -> Letter {
        Letter::of(&self.session, Some(daily_lines)).unwrap()
    }

    pub fn share_line(&self) -> String {
        self.letter().text.to_string()
    }

    pub fn best(&self) -> u32 {
        let Scoring::Points(points) = self.summary().scoring else { panic!("it has no points") };
        points.best
    }

    pub fn improvement(&self) -> Option<Improvement> {
        self.summary().scoring.improvement()
    }

    pub fn latest_split(&self) -> Option<Split> {
        self.summary().scoring.latest_split()
    }

    pub fn standing(&self) -> Option<Standing> {
        if let Scoring::Rounds(rounds) = self.summary().scoring {
            Some(rounds.standing)
        } else {
            None
        }
    }

    pub fn daily(&self) -> Option<Daily> {
        if let Occasion::Daily(daily) = self.summary().occasion { Some(daily) } else { None }
    }

    pub fn has_chosen_seed(&self) -> bool {
        matches!(self.summary().occasion, Occasion::Free(free) if free.has_chosen_seed)
    }

    pub fn count(&self) -> u8 {
        if let KindSummary::Versus { count: Some(count) } = self.summary().kind { count } else { 0 }
    }

    pub fn rate(&self) -> Rate {
        match self.summary().kind {
            KindSummary::Autoplay(autoplay) => autoplay.rate,
            KindSummary::Replay(replay) => replay.rate,
            _ => Rate::Normal,
        }
    }

    fn steps_summary(&self) -> StepsSummary {
        let KindSummary::Steps(steps) = self.summary().kind else { panic!("it is not by step") };
        steps
    }

    pub fn hint(&self) -> Option<Hint> {
        self.steps_summary().hint
    }

    pub fn can_undo(&self) -> bool {
        self.steps_summary().can_undo
    }

    pub fn is_spoilt(&self) -> bool {
        self.steps_summary().is_spoilt
    }
}
