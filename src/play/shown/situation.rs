//! What a screen reader hears when the state of a play changes.

use super::Summary;
use crate::play::control::State;
use crate::play::kinds::{KindSummary, StepsSummary};
use crate::play::scoring::{Figure, Scoring};
use crate::text::{Language, Text};

pub fn situation(summary: &Summary, language: Language) -> String {
    let Summary { state, scoring, occasion, .. } = *summary;
    let say = |text: Text| language.say(text).to_owned();
    let mut parts = [vec![summary.heading(language)], summary.ending(language)].concat();
    match (scoring, state) {
        (Scoring::Rounds(rounds), _) => parts.push(rounds.describe(language)),
        (_, State::Ready) => {}
        (Scoring::Points(points), _) => parts.push(language.fill(Text::ScoreIs, &[&points.score])),
        (Scoring::Sprint(sprint), _) => parts.push(language.fill(Text::ScoreIs, &[&sprint.score])),
    }
    if let time @ Figure::Time(..) = scoring.figure() {
        parts.push(time.with_unit(language));
    }
    match (occasion.progress(), state) {
        (Some(progress), State::Ready) => {
            parts
                .extend([summary.name(language), progress.brief(summary.setup.params(), language)]);
        }
        (progress, _) => parts.extend(progress.and_then(|it| it.stars_won(language))),
    }
    parts.extend(summary.feat().map(say));
    if let Some(race) =
        summary.chosen_race().filter(|_| matches!(state, State::Ready | State::Ended))
    {
        parts.extend((state == State::Ended).then(|| say(race.headline())));
        parts.push(race.figures(state, language));
    }
    parts.extend(summary.new_rules(language));
    parts.extend(summary.warning_of_pace().map(say));
    if summary.is_guided {
        parts.extend(ways_on(summary, language));
    }
    language.sentences(parts)
}

/// What a card shows as buttons and hints, for a player who cannot see it. The introduction says
/// that arrows start a game alone.
fn ways_on(summary: &Summary, language: Language) -> Vec<String> {
    let primary = language.fill(Text::PressFor, &[&language.say(summary.action.label())]);
    match (summary.state, summary.kind) {
        (State::Ended, KindSummary::Steps(StepsSummary { can_undo: true, .. })) => {
            vec![primary, language.say(Text::HowToUndo).into()]
        }
        (State::Ended | State::Paused, _) | (State::Ready, KindSummary::Versus { .. }) => {
            vec![primary]
        }
        (State::Ready | State::Running, _) => Vec::new(),
    }
}
