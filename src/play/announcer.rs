//! What a screen reader is told, and when.

use super::{PlayEvent, Session, Summary, Who};
use crate::text::{Language, Text};

/// A score is read out only after this much quiet.
const QUIET_MS: f64 = 3000.0;

/// It stays free of any language, so that a change of language says it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Announcement {
    Situation(Box<Summary>),
    Score(u32),
}

#[derive(Default)]
pub struct Announcer {
    spoke_at: f64,
}

impl Announcer {
    pub fn follow(&mut self, events: &[PlayEvent], session: &Session) -> Option<Announcement> {
        let is_change = |event: &PlayEvent| {
            matches!(
                event,
                PlayEvent::NewRound
                    | PlayEvent::Loaded
                    | PlayEvent::Phase(_)
                    | PlayEvent::TakenOver
            )
        };
        let announcement = if events.iter().any(is_change) {
            Announcement::Situation(Box::new(session.summary()))
        } else if events.iter().any(|event| event.is_points())
            && session.round().who() == Who::Player
            && session.host().now() - self.spoke_at >= QUIET_MS
        {
            Announcement::Score(session.round().game().score())
        } else {
            return None;
        };
        self.spoke_at = session.host().now();
        Some(announcement)
    }
}

impl Announcement {
    pub fn describe(&self, language: Language) -> String {
        match self {
            Self::Situation(summary) => summary.announcement(language),
            Self::Score(score) => language.fill(Text::ScoreIs, &[score]),
        }
    }
}
