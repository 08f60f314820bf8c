//! What a screen reader is told, and when.

use super::{Phase, PlayEvent, Session, Summary, Who};
use crate::engine::GameEvent;
use crate::guide::{Bearings, Position};
use crate::journey::Hint;
use crate::text::{Language, Text};

/// A score is read out only after this much quiet, unless the game waits for the player.
const QUIET_MS: f64 = 3000.0;

/// Its parts are said in this order. It stays free of any language, so that a change of language
/// says it again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Announcement {
    /// What twists did on one step, and the like.
    cues: Vec<Text>,
    news: Option<News>,
    bearings: Option<Box<Bearings>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum News {
    Situation(Box<Summary>),
    Score(u32),
    /// These snakes are out of a round that goes on.
    Crashes(Box<Summary>, Vec<usize>),
}

#[derive(Default)]
pub struct Announcer {
    spoke_at: f64,
    /// What the player was last told of.
    known: Option<Box<Position>>,
}

impl Announcer {
    pub fn follow(&mut self, events: &[PlayEvent], session: &Session) -> Option<Announcement> {
        let round = session.round();
        let words = |event: &PlayEvent| match event {
            PlayEvent::Game(GameEvent::Cue(cue)) => Some(cue.words),
            PlayEvent::Hinted => round.hint().map(Hint::words),
            PlayEvent::Undone => Some(Text::Undone),
            PlayEvent::Refused => Some(Text::NoWayThere),
            PlayEvent::Guided => Some(Text::GuideIntro),
            _ => None,
        };
        let is_heard = round.is_steered_by_hand();
        let cues: Vec<Text> = events.iter().filter_map(words).filter(|_| is_heard).collect();
        let is_wanted = session.guide().is_some() || events.contains(&PlayEvent::Described);
        let bearings = is_wanted.then(|| self.bearings(events, session)).flatten();
        let is_speaking = !cues.is_empty() || bearings.is_some();
        let news = self.news(events, session, is_speaking);
        (is_speaking || news.is_some()).then(|| {
            self.spoke_at = session.host().now();
            Announcement { cues, news, bearings }
        })
    }

    fn news(&self, events: &[PlayEvent], session: &Session, is_speaking: bool) -> Option<News> {
        let is_change = |event: &PlayEvent| {
            matches!(
                event,
                PlayEvent::NewRound
                    | PlayEvent::Loaded
                    | PlayEvent::Phase(_)
                    | PlayEvent::TakenOver
            )
        };
        let snake = |event: &PlayEvent| match event {
            PlayEvent::Game(GameEvent::Crashed(snake)) => Some(*snake),
            _ => None,
        };
        let crashed: Vec<usize> = events.iter().filter_map(snake).collect();
        let (round, game) = (session.round(), session.round().game());
        let has_scored = game.versus().is_none()
            && round.who() == Who::Player
            && events.iter().any(|event| event.is_points());
        // What a step did says more than "Playing".
        let is_told_better = is_speaking && round.is_by_step() && round.phase() == Phase::Running;
        if events.iter().any(is_change) && !is_told_better {
            Some(News::Situation(Box::new(session.summary())))
        } else if !crashed.is_empty() {
            Some(News::Crashes(Box::new(session.summary()), crashed))
        } else {
            let is_quiet = || session.host().now() - self.spoke_at >= QUIET_MS;
            (has_scored && (is_speaking || is_quiet())).then_some(News::Score(game.score()))
        }
    }

    /// The whole position whenever the game waits at a new one, and after a step only the changes.
    fn bearings(&mut self, events: &[PlayEvent], session: &Session) -> Option<Box<Bearings>> {
        let round = session.round();
        let is_guided = round.is_steered_by_hand() && round.phase() != Phase::Ended;
        let is_new = |event: &PlayEvent| match event {
            PlayEvent::Described => true,
            PlayEvent::NewRound | PlayEvent::Loaded | PlayEvent::Undone | PlayEvent::Guided => {
                is_guided
            }
            PlayEvent::Game(GameEvent::Reversed) => is_guided && round.is_by_step(),
            _ => false,
        };
        let is_whole = events.iter().any(is_new);
        let has_moved = events.contains(&PlayEvent::Game(GameEvent::Moved));
        (is_whole || is_guided && round.is_by_step() && has_moved).then(|| {
            let now = Position::of(round.game());
            let before = self.known.replace(Box::new(now.clone())).filter(|_| !is_whole);
            Box::new(Bearings { now, before: before.map(|it| *it) })
        })
    }
}

impl Announcement {
    pub fn describe(&self, language: Language) -> String {
        let mut parts: Vec<String> = self.cues.iter().map(|&it| language.say(it).into()).collect();
        match &self.news {
            Some(News::Situation(summary)) => parts.push(summary.announcement(language)),
            Some(News::Score(score)) => parts.push(language.fill(Text::ScoreIs, &[score])),
            Some(News::Crashes(summary, snakes)) => parts.extend(snakes.iter().filter_map(|&it| {
                Some(summary.crash_line(it, summary.standing?.crashes[it]?, language))
            })),
            None => {}
        }
        parts.extend(self.bearings.iter().flat_map(|bearings| bearings.sentences(language)));
        parts.join(". ")
    }
}
