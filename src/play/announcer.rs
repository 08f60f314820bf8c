//! What a screen reader is told, and when.

use super::{PlayEvent, Session, Summary, Who};
use crate::engine::GameEvent;
use crate::journey::Hint;
use crate::text::{Language, Text};

/// A score is read out only after this much quiet.
const QUIET_MS: f64 = 3000.0;

/// It stays free of any language, so that a change of language says it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Announcement {
    Situation(Box<Summary>),
    /// What twists did on one step, and the score if it changed.
    Step(Vec<Text>, Option<u32>),
    /// These snakes are out of a round that goes on.
    Crashes(Box<Summary>, Vec<usize>),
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
        let words = |event: &PlayEvent| match event {
            PlayEvent::Game(GameEvent::Cue(cue)) => Some(cue.words),
            PlayEvent::Hinted => session.round().hint().map(Hint::words),
            PlayEvent::Undone => Some(Text::Undone),
            _ => None,
        };
        let cues: Vec<Text> = events.iter().filter_map(words).collect();
        let snake = |event: &PlayEvent| match event {
            PlayEvent::Game(GameEvent::Crashed(snake)) => Some(*snake),
            _ => None,
        };
        let crashed: Vec<usize> = events.iter().filter_map(snake).collect();
        let is_solo = session.round().game().versus().is_none();
        let has_scored = is_solo && events.iter().any(|event| event.is_points());
        let score = session.round().game().score();
        let is_quiet = || session.host().now() - self.spoke_at >= QUIET_MS;
        let announcement = if events.iter().any(is_change) {
            Announcement::Situation(Box::new(session.summary()))
        } else if !crashed.is_empty() {
            Announcement::Crashes(Box::new(session.summary()), crashed)
        } else if session.round().who() == Who::Player
            && (!cues.is_empty() || has_scored && is_quiet())
        {
            Announcement::Step(cues, has_scored.then_some(score))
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
            Self::Crashes(summary, snakes) => {
                let line = |&snake: &usize| {
                    Some(summary.crash_line(snake, summary.standing?.crashes[snake]?, language))
                };
                snakes.iter().filter_map(line).collect::<Vec<_>>().join(". ")
            }
            Self::Step(cues, score) => {
                let cues = cues.iter().map(|&words| language.say(words).to_owned());
                let score = score.map(|score| language.fill(Text::ScoreIs, &[&score]));
                cues.chain(score).collect::<Vec<_>>().join(". ")
            }
        }
    }
}
