//! A summary, put into words.

use super::{Daily, Feat, Phase, Race, Split, Summary, Unfinished, Who};
use crate::engine::{Obstacle, Status};
use crate::replay::Verdict;
use crate::text::{Language, Text, clock, seconds};

impl Summary {
    /// The heading of the screen for this phase.
    pub fn heading(&self) -> Text {
        match (self.phase, self.who, self.status) {
            (Phase::Ready, ..) => Text::Ready,
            (Phase::Running, Who::Replay, _) => Text::Replay,
            (Phase::Running, Who::Autopilot, _) => Text::Autopilot,
            (Phase::Running, ..) => Text::Playing,
            (Phase::Paused, ..) if self.loaded_percent.is_some() => Text::Loading,
            (Phase::Paused, ..) => Text::Paused,
            (Phase::Ended, Who::Replay, _) => Text::ReplayEnded,
            (Phase::Ended, Who::Autopilot, Status::Won) => Text::Won,
            (Phase::Ended, _, Status::Won) => Text::YouWon,
            (Phase::Ended, ..) => Text::GameOver,
        }
    }

    /// Why the game ended, if it did.
    pub(super) fn ending(&self, language: Language) -> Option<String> {
        let text = match self.status {
            Status::Playing => return None,
            _ if self.standing.is_some() => return None,
            Status::Won if self.attempt.is_some() => return None,
            Status::Won if self.goal().map(u32::from) == Some(self.tally) => Text::GoalReached,
            Status::Won if self.setup.must_be_filled() => Text::NoRoomLeft,
            Status::Won => Text::MostlyFull,
            Status::Lost(Obstacle::Wall) if self.setup.map().is_some() => Text::HitEdge,
            Status::Lost(obstacle) => hit(obstacle),
        };
        Some(language.fill(text, &[&self.piece_hit.map_or("", |label| language.say(label))]))
    }

    /// The rule of each twist that the player is about to meet for the first time.
    pub(super) fn new_rules(&self, language: Language) -> impl Iterator<Item = String> {
        self.new_twists.iter().filter_map(move |twist| {
            let [name, line] = [twist.label, twist.line?].map(|text| language.say(text));
            Some(language.fill(Text::RuleOf, &[&name, &line]))
        })
    }

    /// The line that goes with a shared link.
    pub fn share_line(&self, language: Language) -> String {
        let result = match self.finish_ms() {
            Some(time) => self.setup.params().speed.measure(time, language),
            None => language.fill(Text::Points, &[&self.score]),
        };
        let name = self.plan().describe(language);
        if let Some(score) = self.match_score() {
            return language.fill(Text::ShareWatchedLine, &[&name, &score]);
        }
        match (self.who, self.daily.map_or(0, |daily| daily.streak)) {
            (Who::Player, streak @ 2..) => {
                language.fill(Text::ShareStreakLine, &[&name, &result, &streak])
            }
            (Who::Player, _) => language.fill(Text::ShareLine, &[&name, &result]),
            _ => language.fill(Text::ShareWatchedLine, &[&name, &result]),
        }
    }

    /// What a screen reader hears when the phase changes.
    pub fn announcement(&self, language: Language) -> String {
        if let Some(standing) = self.standing {
            return self.match_announcement(standing, language);
        }
        let has_ended = self.phase == Phase::Ended;
        let parts = [
            Some(language.say(self.heading()).into()),
            self.ending(language),
            (self.phase != Phase::Ready).then(|| language.fill(Text::ScoreIs, &[&self.score])),
            self.finish_ms().map(|time| self.setup.params().speed.measure(time, language)),
            self.stars_won(language),
            self.attempt
                .filter(|_| self.phase == Phase::Ready)
                .map(|it| it.challenge.describe(language)),
            self.brief(language).filter(|_| self.phase == Phase::Ready),
            self.feat.filter(|_| has_ended).map(|feat| feat.describe(language)),
            self.race.filter(|_| has_ended).map(|race| race.describe(self, language)),
        ];
        parts
            .into_iter()
            .flatten()
            .chain(self.new_rules(language))
            .collect::<Vec<String>>()
            .join(". ")
    }
}

pub(super) const fn hit(obstacle: Obstacle) -> Text {
    match obstacle {
        Obstacle::Edge => Text::HitEdge,
        Obstacle::Wall => Text::HitWall,
        Obstacle::Rock => Text::HitRock,
        Obstacle::Body => Text::HitBody,
        Obstacle::Snake => Text::HitSnake,
        Obstacle::Piece => Text::HitPiece,
    }
}

impl Feat {
    pub(super) fn describe(self, language: Language) -> String {
        language.say(if self == Self::Faster { Text::Faster } else { Text::NewBest }).into()
    }
}

impl Unfinished {
    pub fn describe(&self, language: Language) -> String {
        let score = language.fill(Text::ScoreIs, &[&self.figure]);
        format!("{} · {score}", self.name.describe(language))
    }
}

impl Daily {
    /// The counters that are not zero, or else what a daily is.
    pub fn describe(&self, language: Language) -> String {
        let counters = [
            (Text::BestIs, self.best),
            (Text::Attempts, self.attempts),
            (Text::Streak, self.streak),
        ];
        let counters = counters.into_iter().filter(|&(_, count)| count > 0);
        let words: Vec<_> = counters.map(|(text, count)| language.fill(text, &[&count])).collect();
        if words.is_empty() { language.say(Text::DailyLine).into() } else { words.join(" · ") }
    }
}

impl Race {
    /// How it stands, or how it came out.
    pub fn describe(&self, summary: &Summary, language: Language) -> String {
        let on_time = summary.tally == self.ghost_score;
        let text = match (summary.phase, self.verdict, self.lead_ms) {
            (Phase::Ended, Verdict::Won, _) if on_time => Text::RaceWonOnTime,
            (Phase::Ended, Verdict::Lost, _) if on_time => Text::RaceLostOnTime,
            (Phase::Ended, Verdict::Won, _) => Text::RaceWon,
            (Phase::Ended, Verdict::Lost, _) => Text::RaceLost,
            (Phase::Ended, Verdict::Tied, _) => Text::RaceTied,
            (.., Some(0)) => Text::NeckAndNeck,
            (.., Some(lead)) => {
                let text = if lead > 0 { Text::Ahead } else { Text::Behind };
                let steps = summary.setup.params().speed.steps_in(lead.unsigned_abs());
                let time = || language.fill(Text::Seconds, &[&seconds(lead)]);
                return language.fill(text, &[&steps.map_or_else(time, |it| language.steps(it))]);
            }
            (.., None) if summary.tally > 0 => Text::PastGhost,
            (.., None) if !summary.is_race && summary.attempt.is_some() => Text::RacingYourBest,
            (.., None) => return language.fill(Text::RaceTarget, &[&self.ghost_score]),
        };
        language.fill(text, &[&summary.tally, &self.ghost_score])
    }
}

impl Split {
    /// Such as `25 foods: 1:05.3 (−2.4)`, where minus means sooner than the best.
    pub fn describe(&self, language: Language) -> String {
        let line = language.fill(Text::SplitAt, &[&self.foods, &clock(self.time_ms.unwrap_or(0))]);
        self.gap().map_or(line.clone(), |gap| format!("{line} ({gap})"))
    }

    pub fn gap(&self) -> Option<String> {
        self.lead_ms().map(|lead| format!("{}{}", if lead > 0 { '−' } else { '+' }, seconds(lead)))
    }
}
