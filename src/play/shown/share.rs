//! What Share sends: a few lines that read well in a chat, and a link.

use super::Summary;
use crate::engine::twists::Mode;
use crate::link::fragment_of;
use crate::play::occasions::{Daily, Occasion, Race};
use crate::play::scoring::{Figure, Scoring};
use crate::play::session::Session;
use crate::replay::{Mark, Recording, Verdict, is_within_limits};
use crate::text::{Joint, Message, Text, phrase};

/// They need the medals, so they come with the path. Until then a daily gets the line of any game.
pub type DailyLines = fn(&Session, Daily) -> Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    pub text: Message,
    /// The link's query or fragment.
    pub address: String,
}

impl Letter {
    /// `None` for a game that is too long for a code.
    pub fn of(session: &Session, daily_lines: Option<DailyLines>) -> Option<Self> {
        let (summary, recording) = (Summary::of(session), session.play().recording());
        let code =
            Some(recording.to_string()).filter(|it| is_within_limits(it, recording.steps()))?;
        let is_own = summary.kind.is_steered_by_hand() && summary.occasion != Occasion::TakenOver
            || session.store().replay_list().has_code(&code);
        if let (Scoring::Placing(placing), true) = (summary.scoring, is_own) {
            let text = phrase::share_line(summary.name(), placing.describe());
            return Some(Self { text, address: arena_query(recording) });
        }
        let is_challenge = is_own && !summary.setup.lineup().is_versus();
        let text = match is_challenge {
            true => challenge(session, &summary, daily_lines),
            false => phrase::share_watched_line(summary.name(), result(summary.scoring.figure())),
        };
        let sender = is_challenge.then_some(session.preferences().name);
        Some(Self { text, address: fragment_of(sender, "replay", &code) })
    }
}

/// The friend gets the same start. Twelve snakes' turns would be too long for a chat.
fn arena_query(recording: &Recording) -> String {
    let (params, usual) = (*recording.setup().params(), Mode::ARENA.params());
    let pairs = params.differences(&usual).map(|it| format!("&{}={}", it.name(), it.text(&params)));
    format!("?arena{}&seed={}", pairs.collect::<String>(), recording.seed())
}

fn result(figure: Figure) -> Message {
    match figure {
        Figure::Score(score) => phrase::points(score),
        Figure::Time(..) | Figure::Rounds(..) => figure.with_unit(),
    }
}

fn challenge(session: &Session, summary: &Summary, daily_lines: Option<DailyLines>) -> Message {
    let answer = summary.chosen_race().map(|race| answer(session, race));
    let lines = match (summary.occasion, daily_lines) {
        (Occasion::Daily(daily), Some(lines_of)) => {
            [lines_of(session, daily), answer.unwrap_or_else(|| Text::CanYouBeatIt.into())].to_vec()
        }
        _ => {
            let mark = Mark::of(session.play().game(), session.play().meals());
            let figure = Figure::of_mark(summary.setup.params(), mark);
            answer.into_iter().chain([phrase::share_line(summary.name(), result(figure))]).collect()
        }
    };
    Joint::LINE.join(lines)
}

/// A friend goes by the name that they sent: what they were renamed to stays on this device.
fn answer(session: &Session, race: Race) -> Message {
    let (subject, object) = match session.play().sender().map(|sender| sender.name.told()) {
        Some(Some(name)) => (name.clone(), name),
        Some(None) => (Text::Addressee.into(), Text::AddresseeAsObject.into()),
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
