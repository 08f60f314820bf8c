//! What the card says when nothing moves. Every kind of play fills in the same parts.

use super::Summary;
use super::invitation::Invitation;
use crate::engine::Status;
use crate::play::control::State;
use crate::play::kinds::StartHint;
use crate::play::scoring::{Figure, Scoring};
use crate::text::{Message, Text, phrase};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub title: Message,
    /// Which game this is, as far as the title does not say.
    pub caption: Message,
    pub facts: Vec<Message>,
    pub start_hint: Option<StartHint>,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// A sprint's time or steps, a match's rounds, or the score.
    pub figure: String,
    pub is_best: bool,
    pub stars: Option<u8>,
    /// Of the goal or the best, if it fell short.
    pub percent: Option<u64>,
    pub has_splits: bool,
}

impl Card {
    pub fn of(summary: &Summary) -> Option<Self> {
        let mut card = match summary.state {
            state if !summary.kind.has_card(state) => return None,
            State::Ready => match summary.invitation {
                Some(invitation) => Self::inviting(summary, invitation),
                None => Self::ready(summary),
            },
            State::Running | State::Paused => Self::paused(summary),
            State::Ended => Self::ended(summary),
        };
        let texts = summary.kind.fact(summary.state).into_iter().chain(summary.warning_of_pace());
        card.facts.extend(texts.map(Message::from));
        let occasion = Some(summary.occasion).filter(|_| summary.kind.is_steered_by_hand());
        card.facts.extend(occasion.and_then(|it| it.fact(summary.state)));
        // A race has a better line on what the game is.
        let spared = summary.chosen_race().map(|_| Text::DailyLine.into());
        card.facts.retain(|fact| *fact != card.caption && Some(fact) != spared.as_ref());
        Some(card)
    }

    fn ready(summary: &Summary) -> Self {
        let (params, race) = (summary.setup.params(), summary.chosen_race());
        let (title, caption) = match race {
            Some(race) => (race.title(), summary.name()),
            None => summary.occasion.introduction(params),
        };
        let target = race.map(|race| race.figures(State::Ready));
        let facts = target.into_iter().chain(summary.new_rules()).chain(params.warning());
        let start_hint = Some(summary.kind.start_hint());
        Self { title, caption, facts: facts.collect(), start_hint, outcome: None }
    }

    fn inviting(summary: &Summary, invitation: Invitation) -> Self {
        let outcome = |it: Figure| Outcome { figure: it.to_string(), ..Outcome::default() };
        Self {
            title: invitation.headline(),
            caption: summary.name(),
            facts: Vec::new(),
            start_hint: Some(summary.kind.start_hint()),
            outcome: invitation.result.map(outcome),
        }
    }

    fn paused(summary: &Summary) -> Self {
        let name = summary.name();
        Self {
            title: summary.heading(),
            caption: summary.chosen_race().map_or(name.clone(), |_| phrase::race_of(name.clone())),
            facts: summary
                .loaded_percent
                .map(|percent| format!("{percent}%").into())
                .into_iter()
                .collect(),
            ..Self::default()
        }
    }

    fn ended(summary: &Summary) -> Self {
        let Summary { scoring, kind, occasion, .. } = summary;
        let (race, is_own) = (summary.chosen_race(), kind.is_steered_by_hand());
        let stars = occasion.progress().map(|it| it.stars).filter(|&stars| stars > 0);
        let is_finished_sprint =
            summary.status == Status::Won && matches!(scoring, Scoring::Sprint(_));
        let is_puzzle = occasion.progress().is_some_and(|it| it.challenge.is_puzzle());
        let headline = match race {
            Some(race) => Some(race.headline()),
            None if summary.leads_with_the_best() => Some(Text::NewBest.into()),
            None if is_finished_sprint && is_puzzle => Some(Text::Solved.into()),
            None => (is_finished_sprint && is_own).then(|| Text::Finished.into()),
        };
        let other_score =
            if let Scoring::Points(points) = scoring { points.other_score() } else { None };
        let improvement = summary
            .improvement()
            .map(Message::from)
            .filter(|improvement| Some(improvement) != headline.as_ref());
        let nearness = || scoring.nearness().filter(|_| is_own);
        let comparison = race.map(|race| race.figures(State::Ended)).or_else(nearness);
        Self {
            title: headline.unwrap_or_else(|| summary.heading()),
            caption: summary.name(),
            facts: summary
                .ending()
                .into_iter()
                .chain([other_score, improvement, comparison].into_iter().flatten())
                .collect(),
            start_hint: None,
            outcome: Some(Outcome {
                figure: scoring.figure().to_string(),
                is_best: summary.improvement().is_some(),
                stars,
                percent: scoring.percent_reached().filter(|_| is_own && race.is_none()),
                has_splits: is_finished_sprint,
            }),
        }
    }
}
