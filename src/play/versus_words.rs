//! A match, put into words.

use super::{Figure, Phase, Summary, Who};
use crate::engine::versus::{Crash, MOST_SNAKES, RoundResult, Standing};
use crate::engine::{Contact, Status};
use crate::text::{Language, Text};

const COLOURS: [Text; MOST_SNAKES] =
    [Text::BlueSnake, Text::OrangeSnake, Text::PinkSnake, Text::WhiteSnake];

impl Summary {
    /// Whether a person won the game, or the round of a match.
    pub fn is_won(&self) -> bool {
        match self.standing.and_then(|standing| standing.result) {
            Some(RoundResult::Winner(snake)) => self.setup.lineup().people().contains(&snake),
            _ => self.status == Status::Won,
        }
    }

    /// A match whose next round waits for a press.
    pub fn is_between_rounds(&self) -> bool {
        self.phase == Phase::Ended && self.status == Status::Playing && self.who != Who::Replay
    }

    /// A snake goes by its colour, unless it is the only person's.
    pub fn name_of(&self, snake: usize) -> Text {
        let is_steered = matches!(self.who, Who::Player | Who::TakenOver);
        if snake == 0 && is_steered && self.setup.lineup().humans == 1 {
            Text::You
        } else {
            COLOURS[snake]
        }
    }

    /// Such as `3–1`.
    pub(super) fn match_score(&self) -> Option<String> {
        Some(Figure::Rounds(self.standing?.wins, self.setup.lineup().count()).to_string())
    }

    /// Who took the round or the match, once that is settled.
    pub(super) fn match_verdict(&self, language: Language) -> Option<String> {
        let standing = self.standing?;
        let RoundResult::Winner(winner) = standing.result? else {
            return Some(language.say(Text::Drawn).into());
        };
        let text = match (standing.champion().is_some(), self.name_of(winner) == Text::You) {
            (true, true) => Text::YouTakeMatch,
            (true, false) => Text::TakesMatch,
            (false, true) => Text::YouTakeRound,
            (false, false) => Text::TakesRound,
        };
        Some(language.fill(text, &[&language.say(self.name_of(winner))]))
    }

    /// Who hit what, and the rule that settled the round if that is not plain to see.
    pub(super) fn round_story(&self, language: Language) -> Vec<String> {
        let Some(standing) = self.standing.filter(|it| it.result.is_some()) else {
            return Vec::new();
        };
        let count = self.setup.lineup().count();
        let crashes = || (0..count).filter_map(|snake| Some((snake, standing.crashes[snake]?)));
        let has_outlived_it = |(_, crash): (usize, Crash)| matches!(crash.contact, Some(Contact::Head(other)) if standing.crashes[other].is_none());
        let rule = match count - crashes().count() {
            2.. if standing.result == Some(RoundResult::Draw) => Some(Text::EquallyLong),
            2.. => Some(Text::LongestWins),
            _ => crashes().any(has_outlived_it).then_some(Text::HeadOnRule),
        };
        let lines = crashes().map(|(snake, crash)| self.crash_line(snake, crash, language));
        lines.chain(rule.map(|rule| language.say(rule).into())).collect()
    }

    pub(super) fn crash_line(&self, snake: usize, crash: Crash, language: Language) -> String {
        let object = |other| match self.name_of(other) {
            Text::You => language.say(Text::YouAsObject),
            name => language.say(name),
        };
        let what = match crash.contact {
            Some(Contact::Body(other)) => language.fill(Text::RanInto, &[&object(other)]),
            Some(Contact::Head(other)) => language.fill(Text::HeadOn, &[&object(other)]),
            None => language.say(super::describe::hit(crash.obstacle)).into(),
        };
        language.fill(Text::RuleOf, &[&language.say(self.name_of(snake)), &what])
    }

    /// What a screen reader hears when the phase changes.
    pub(super) fn match_announcement(&self, standing: Standing, language: Language) -> String {
        let heading =
            self.match_verdict(language).unwrap_or_else(|| language.say(self.heading()).into());
        let wins = |snake: usize| {
            language
                .fill(Text::WinsOf, &[&language.say(self.name_of(snake)), &standing.wins[snake]])
        };
        let wins: Vec<_> = (0..self.setup.lineup().count()).map(wins).collect();
        let wins = language.fill(Text::RuleOf, &[&language.say(Text::RoundsWon), &wins.join(", ")]);
        let stars = Vec::from_iter(self.stars_won(language));
        [vec![heading], self.round_story(language), stars, vec![wins]].concat().join(". ")
    }
}
