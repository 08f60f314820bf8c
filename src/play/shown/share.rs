//! What Share sends: a few lines that read well in a chat, and a link.

use super::Summary;
use super::strip::strip_of;
use crate::link::fragment_of;
use crate::path::Targets;
use crate::play::occasions::{Daily, Occasion, Race};
use crate::play::scoring::Figure;
use crate::play::session::Session;
use crate::replay::{Mark, Verdict, is_within_limits};
use crate::text::{Joint, Message, Text, phrase};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub text: Message,
    /// Of the link.
    pub fragment: String,
    /// It is signed, and its link waits to be raced.
    pub is_challenge: bool,
}

impl Letter {
    /// `None` for a game that is too long for a code.
    pub fn of(session: &Session) -> Option<Self> {
        let (summary, recording) = (Summary::of(session), session.play().recording());
        let code =
            Some(recording.to_string()).filter(|it| is_within_limits(it, recording.steps()))?;
        let is_own = summary.kind.is_steered_by_hand() && summary.occasion != Occasion::TakenOver
            || session.store().replay_list().has_code(&code);
        let is_challenge = is_own && !summary.setup.lineup().is_versus();
        let text = match is_challenge {
            true => Joint::LINE.join(challenge_lines(session, &summary)),
            false => phrase::share_watched_line(summary.name(), result(summary.scoring.figure())),
        };
        let sender = is_challenge.then_some(session.preferences().name);
        Some(Self { text, fragment: fragment_of(sender, "replay", &code), is_challenge })
    }
}

fn result(figure: Figure) -> Message {
    match figure {
        Figure::Score(score) => phrase::points(score),
        Figure::Time(..) | Figure::Rounds(..) => figure.with_unit(),
    }
}

fn challenge_lines(session: &Session, summary: &Summary) -> Vec<Message> {
    let (play, mark) = (session.play(), Mark::of(session.play().game(), session.play().meals()));
    let answer = summary.chosen_race().map(|race| answer(session, race));
    let Occasion::Daily(daily) = summary.occasion else {
        let figure = Figure::of_mark(summary.setup.params(), mark);
        return answer
            .into_iter()
            .chain([phrase::share_line(summary.name(), result(figure))])
            .collect();
    };
    vec![
        phrase::share_daily(summary.name()),
        daily_result(session, daily, mark.score),
        strip_of(play.game(), play.meals()).into(),
        answer.unwrap_or_else(|| Text::CanYouBeatIt.into()),
    ]
}

fn daily_result(session: &Session, daily: Daily, score: u32) -> Message {
    // A replay does not say which it was.
    let attempt = session.play().attempt().map(|_| phrase::share_attempt(daily.attempts));
    let is_in_streak = daily.streak > 1 && daily.date == session.host().today();
    let streak = is_in_streak.then(|| phrase::share_streak(daily.streak));
    let watched = daily.was_watched_first.then(|| Text::ShareWatchedFirst.into());
    let medal =
        Targets::of(daily.date).medal_for(score).map(|medal| medal.emoji().to_string().into());
    let result = Joint::Mark(" ").join(medal.into_iter().chain([phrase::score_is(score)]));
    Joint::DOT.join([Some(result), attempt, streak, watched].into_iter().flatten())
}

/// A friend goes by the name that they sent: what they were renamed to stays on this device.
fn answer(session: &Session, race: Race) -> Message {
    let (subject, object) = match session.play().sender().map(|sender| sender.name.told()) {
        Some(Some(name)) => (name.clone(), name),
        Some(None) => (Text::You.into(), Text::YouAsObject.into()),
        None => (Text::TheGhost.into(), Text::TheGhostAsObject.into()),
    };
    let [ours, theirs] = [race.ours, race.theirs].map(Figure::with_unit);
    match (race.verdict, race.is_on_time && race.ours == race.theirs) {
        (Verdict::Won, false) => phrase::answer_won(object, ours, theirs),
        (Verdict::Lost, false) => phrase::answer_lost(subject, theirs, ours),
        (Verdict::Won, true) => phrase::answer_won_on_time(object, ours, theirs),
        (Verdict::Lost, true) => phrase::answer_lost_on_time(subject, theirs, ours),
        (Verdict::Tied, _) => phrase::answer_tied(object, ours, theirs),
    }
}
