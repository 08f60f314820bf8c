//! What a screen reader hears when the state of a play changes.

use super::Summary;
use crate::play::control::State;
use crate::play::kinds::{KindSummary, StepsSummary};
use crate::play::occasions::Occasion;
use crate::play::scoring::{Figure, Scoring};
use crate::text::{Joint, Message, Text, phrase};

pub fn situation(summary: &Summary) -> Message {
    let Summary { state, scoring, occasion, .. } = *summary;

    let mut parts = [vec![summary.heading()], summary.ending()].concat();
    match (scoring, state) {
        (Scoring::Rounds(rounds), _) => parts.push(rounds.describe()),
        (_, State::Ready) => {}
        (Scoring::Placing(placing), _) => parts.push(placing.describe()),
        (Scoring::Points(points), _) => parts.push(phrase::score_is(points.score)),
        (Scoring::Sprint(sprint), _) => parts.push(phrase::score_is(sprint.score)),
    }
    if let time @ Figure::Time(..) = scoring.figure() {
        parts.push(time.with_unit());
    }
    match (occasion.progress(), state) {
        (Some(progress), State::Ready) => {
            parts.extend([summary.name(), progress.brief(summary.setup.params())]);
        }
        (progress, _) => parts.extend(progress.and_then(|it| it.stars_won())),
    }
    let is_named = matches!(occasion, Occasion::Daily(_)) || summary.invitation.is_some();
    if is_named && state == State::Ready && occasion.progress().is_none() {
        parts.push(summary.name());
    }
    parts.extend(summary.improvement().map(Message::from));
    if let Some(race) =
        summary.chosen_race().filter(|_| matches!(state, State::Ready | State::Ended))
    {
        parts.extend((state == State::Ended).then(|| race.headline()));
        parts.push(race.figures(state));
    }
    parts.extend(summary.new_rules());
    parts.extend(summary.warning_of_pace().map(Message::from));
    if summary.is_guided {
        parts.extend(ways_on(summary));
    }
    Joint::Sentence.join(parts)
}

/// What a card shows as buttons and hints, for a player who cannot see it. The introduction says
/// that arrows start a game alone.
fn ways_on(summary: &Summary) -> Vec<Message> {
    let primary = phrase::press_for(summary.action.label());
    match (summary.state, summary.kind) {
        (State::Ended, KindSummary::Steps(StepsSummary { can_undo: true, .. })) => {
            vec![primary, Text::HowToUndo.into()]
        }
        (State::Ended | State::Paused, _)
        | (State::Ready, KindSummary::Versus { .. } | KindSummary::Invitation { .. }) => {
            vec![primary]
        }
        (State::Ready, KindSummary::Arena) => vec![Text::ArenaKeysHint.into()],
        (State::Ready | State::Running, _) => Vec::new(),
    }
}
