//! What a screen reader is told, and when.

use super::Summary;
use super::situation::situation;
use crate::engine::GameEvent;
use crate::guide::{Bearings, Position};
use crate::journey::Hint;
use crate::play::control::{PlayEvent, State};
use crate::play::kinds::KindSummary;
use crate::play::scoring::Rounds;
use crate::play::session::Session;
use crate::text::{Joint, Message, Text, phrase};

/// A score is read out only after this much quiet, unless something else is being said.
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
    Crashes(Rounds, Vec<usize>),
}

#[derive(Default)]
pub struct Announcer {
    spoke_at: f64,
    /// What the player was last told of.
    known: Option<Box<Position>>,
}

impl Announcer {
    pub fn follow(&mut self, events: &[PlayEvent], session: &Session) -> Option<Announcement> {
        let play = session.play();
        let words = |event: &PlayEvent| match event {
            PlayEvent::Game(GameEvent::Cue(cue)) => Some(cue.words),
            PlayEvent::Hinted => match play.kind() {
                KindSummary::Steps(steps) => steps.hint.map(Hint::words),
                KindSummary::Little(little) => little.way_out.map(|(way, _)| Hint::Go(way).words()),
                _ => None,
            },
            PlayEvent::Undone => Some(Text::Undone),
            PlayEvent::Refused => Some(Text::NoWayThere),
            PlayEvent::Guided => Some(Text::GuideIntro),
            _ => None,
        };
        let is_heard = play.is_steered_by_hand();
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
                PlayEvent::NewPlay
                    | PlayEvent::Loaded
                    | PlayEvent::State(_)
                    | PlayEvent::TakenOver
                    | PlayEvent::ResultKnown(_)
            )
        };
        let snake = |event: &PlayEvent| match event {
            PlayEvent::Game(GameEvent::Crashed(snake)) => Some(*snake),
            _ => None,
        };
        let crashed: Vec<usize> = events.iter().filter_map(snake).collect();
        let (play, game) = (session.play(), session.play().game());
        let has_scored = game.versus().is_none()
            && play.is_steered_by_hand()
            && events.iter().any(|event| event.is_points());
        // What a step did says more than "Playing".
        let is_told_better =
            is_speaking && play.period_ms().is_none() && play.state() == State::Running;
        if events.iter().any(is_change) && !is_told_better {
            Some(News::Situation(Box::new(Summary::of(session))))
        } else if let Some(versus) = game.versus().filter(|_| !crashed.is_empty()) {
            Some(News::Crashes(Rounds::of(versus, play), crashed))
        } else {
            let is_quiet = || session.host().now() - self.spoke_at >= QUIET_MS;
            (has_scored && (is_speaking || is_quiet())).then_some(News::Score(game.score()))
        }
    }

    /// The whole position whenever the game waits at a new one, and after a step only the changes.
    fn bearings(&mut self, events: &[PlayEvent], session: &Session) -> Option<Box<Bearings>> {
        let play = session.play();
        let is_guided = play.is_steered_by_hand() && play.state() != State::Ended;
        let is_new = |event: &PlayEvent| match event {
            PlayEvent::Described => true,
            PlayEvent::NewPlay | PlayEvent::Loaded | PlayEvent::Undone | PlayEvent::Guided => {
                is_guided
            }
            PlayEvent::Game(GameEvent::Reversed(0)) => is_guided && play.period_ms().is_none(),
            _ => false,
        };
        let is_whole = events.iter().any(is_new);
        let has_moved = events.contains(&PlayEvent::Game(GameEvent::Moved));
        (is_whole || is_guided && play.period_ms().is_none() && has_moved).then(|| {
            let now = Position::of(play.game());
            let before = self.known.replace(Box::new(now.clone())).filter(|_| !is_whole);
            Box::new(Bearings { now, before: before.map(|it| *it) })
        })
    }
}

impl Announcement {
    pub fn describe(&self) -> Message {
        let mut parts: Vec<Message> = self.cues.iter().map(|&it| it.into()).collect();
        match &self.news {
            Some(News::Situation(summary)) => parts.push(situation(summary)),
            Some(News::Score(score)) => parts.push(phrase::score_is(*score)),
            Some(News::Crashes(rounds, snakes)) => {
                parts.extend(snakes.iter().filter_map(|&snake| rounds.crash_line(snake)));
            }
            None => {}
        }
        parts.extend(self.bearings.iter().flat_map(|bearings| bearings.sentences()));
        Joint::Sentence.join(parts)
    }
}
