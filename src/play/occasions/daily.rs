//! The game of one date.

use time::Date;

use crate::link::{Day, daily_name};
use crate::play::control::State;
use crate::play::session::Session;
use crate::text::{DatePart, Joint, Message, Text, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    pub best: u32,
    /// The score of the first attempt that was finished.
    pub first: Option<u32>,
    pub attempts: u32,
    pub was_watched_first: bool,
    pub streak: u32,
    pub is_to_come: bool,
}

impl Daily {
    pub fn of(session: &Session, date: Date) -> Self {
        let (profile, host) = (session.store().profile(), session.host());
        let record = profile.records.daily(date);
        let (best, attempts) = record.map_or((0, 0), |day| (day.best, day.games.total()));
        let streak = profile.streak(host.today(), host.utc_offset_minutes() > 0);
        Self {
            date,
            best,
            first: record.and_then(|record| Some(record.first?.mark?.score)),
            attempts,
            was_watched_first: profile.watched_first.contains(&Day(date)),
            streak,
            is_to_come: date > host.today(),
        }
    }

    pub fn today(session: &Session) -> Self {
        Self::of(session, session.host().today())
    }

    pub(super) fn introduction(&self) -> (Message, Message) {
        let caption = [daily_name::name(self.date), Message::Date(self.date, DatePart::Day)];
        (daily_name::title(self.date), Joint::DOT.join(caption))
    }

    /// They run on, to take few lines.
    pub fn rules(&self) -> Option<Message> {
        let rules = daily_name::rules(self.date);
        (!rules.is_empty()).then(|| Joint::Sentence.join(rules))
    }

    pub(super) fn fact(&self, state: State) -> Option<Message> {
        match state {
            State::Ready if self.is_to_come => Some(Text::FutureDaily.into()),
            State::Ready | State::Ended if !self.is_to_come => Some(self.describe()),
            _ => None,
        }
    }

    /// The counters that are not zero, or else what a daily is.
    pub fn describe(&self) -> Message {
        let counters = [
            (self.best > 0).then(|| phrase::best_is(self.best)),
            self.first.filter(|_| self.attempts > 1).map(phrase::first_is),
            (self.attempts > 0).then(|| phrase::attempts(self.attempts)),
            (self.streak > 0).then(|| phrase::streak(self.streak)),
            self.was_watched_first.then(|| Text::WatchedFirst.into()),
        ];
        let counters: Vec<_> = counters.into_iter().flatten().collect();
        if counters.is_empty() { Text::DailyLine.into() } else { Joint::DOT.join(counters) }
    }
}
