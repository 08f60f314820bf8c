//! What the card over the board says.

use super::{Feat, Phase, Summary, Who};
use crate::engine::Status;
use crate::engine::twists::Mode;
use crate::engine::versus::Skill;
use crate::text::{Language, Text, seconds};

impl Summary {
    pub fn has_card(&self) -> bool {
        match self.phase {
            Phase::Running => false,
            Phase::Ended => true,
            // A paused replay is there to be looked at, and so is the map of a stage or a puzzle.
            _ if self.who == Who::Replay => false,
            Phase::Ready => self.attempt.is_none() || self.standing.is_some(),
            Phase::Paused => true,
        }
    }

    pub fn card_title(&self, language: Language) -> String {
        if let Some(verdict) = self.match_verdict(language) {
            return verdict;
        }
        let text = match self.phase {
            Phase::Ready if self.daily.is_some() => Text::Daily,
            // The brief beside the board has its name.
            Phase::Ready if self.attempt.is_some() => Text::Ready,
            Phase::Ready if self.is_mix() => Text::Mix,
            Phase::Ready => return self.setup.params().name(language),
            Phase::Ended if self.leads_with_the_best() => Text::NewBest,
            Phase::Ended
                if self.attempt.is_some_and(|it| it.stars > 0 && it.challenge.is_puzzle()) =>
            {
                Text::Solved
            }
            Phase::Ended if self.finish_ms().is_some() && self.who != Who::Replay => Text::Finished,
            _ => self.heading(),
        };
        language.say(text).into()
    }

    /// No one of its twists should head the card.
    fn is_mix(&self) -> bool {
        let params = self.setup.params();
        let named = Mode::nearest(params).params().twists.iter().count();
        params.twists.iter().count() > named.max(1)
            && self.setup.map().is_none()
            && self.standing.is_none()
    }

    /// A full board or a stage's stars outrank a new best, and finishing a sprint does not.
    pub fn leads_with_the_best(&self) -> bool {
        self.attempt.is_none()
            && self.feat == Some(Feat::NewBest)
            && (self.status != Status::Won || self.goal().is_some())
    }

    /// Which game this is, as far as the title does not say.
    pub fn card_caption(&self, language: Language) -> String {
        let mut params = *self.setup.params();
        if self.phase == Phase::Ready && self.who == Who::Player {
            // The card has buttons for it.
            params.lineup.skill = Skill::default();
        }
        match (self.phase, self.daily, params.details(language)) {
            (Phase::Ready, Some(daily), _) => daily.date.to_string(),
            (Phase::Ready, ..) if self.attempt.is_some() => String::new(),
            (Phase::Ready, _, details) if params.map.is_some() => {
                params.aim(language).into_iter().chain(details).collect::<Vec<_>>().join(" · ")
            }
            (Phase::Ready, ..) if self.is_mix() => params.describe(language),
            (Phase::Ready, _, details) if !details.is_empty() => details.join(" · "),
            (Phase::Ready, ..) => language.say(Mode::nearest(&params).line).into(),
            _ => self.plan().describe(language),
        }
    }

    /// The large figure at the end: a sprint's time or steps, a match's rounds, or the score.
    pub fn card_result(&self) -> String {
        let time = self.finish_ms().map(|ms| self.setup.params().speed.figure(ms));
        let figure = time.or_else(|| self.match_score());
        figure.unwrap_or_else(|| self.score.to_string())
    }

    /// How much of the goal or the best a game reached, in percent, if it fell short.
    pub fn percent_reached(&self) -> Option<u64> {
        let mark = self.goal().map_or(self.best, u32::from);
        let is_short = self.phase == Phase::Ended && self.who == Who::Player && self.tally < mark;
        is_short.then(|| u64::from(self.tally) * 100 / u64::from(mark))
    }

    /// How near an ended game came to its goal or to the best.
    fn nearness(&self, language: Language) -> Option<String> {
        let lead_ms = self.latest_split().and_then(|split| split.lead_ms());
        let lead_ms = lead_ms.or(self.race.and_then(|race| race.lead_ms));
        Some(match (self.goal(), self.finish_ms()) {
            _ if self.phase != Phase::Ended || self.who != Who::Player => return None,
            (_, Some(_)) => {
                let lead_ms = lead_ms.filter(|&lead| lead != 0)?;
                let text = if lead_ms > 0 { Text::SoonerThanBest } else { Text::LaterThanBest };
                language.fill(text, &[&seconds(lead_ms)])
            }
            (Some(goal), None) => language.fill(Text::ShortOfGoal, &[&self.tally, &goal]),
            _ if self.feat.is_some() || self.best == 0 || self.tally > self.best => return None,
            _ if self.tally == self.best => language.say(Text::LevelWithBest).into(),
            _ => language.fill(Text::ShortOfBest, &[&(self.best - self.tally)]),
        })
    }

    pub fn card_lines(&self, language: Language) -> Vec<String> {
        let (is_ready, has_ended) = (self.phase == Phase::Ready, self.phase == Phase::Ended);
        let say_if = |applies: bool, text: Text| applies.then(|| language.say(text).to_owned());
        let promise = if self.is_win_certain { Text::AutopilotSure } else { Text::AutopilotUnsure };
        let feat = self.feat.filter(|_| has_ended && !self.leads_with_the_best());
        let is_against_own_best = self.attempt.is_some() && !self.is_race;
        let race = self
            .race
            .filter(|_| has_ended && !is_against_own_best)
            .map(|race| race.describe(self, language));
        let daily = self.daily.filter(|_| (is_ready || has_ended) && !self.is_future_daily);
        let lines = [
            self.ending(language),
            (has_ended && self.goal().is_none() && self.tally > self.score)
                .then(|| language.fill(Text::HighestWas, &[&self.tally])),
            feat.map(|feat| feat.describe(language)),
            race.or_else(|| self.nearness(language)),
            self.next_star(language),
            is_ready.then(|| self.setup.params().warning(language)).flatten(),
            say_if(self.is_spoilt, Text::Spoilt),
            self.loaded_percent.map(|percent| format!("{percent}%")),
            daily.map(|daily| daily.describe(language)),
            say_if(is_ready && self.is_future_daily, Text::FutureDaily),
            say_if(!has_ended && self.who == Who::Autopilot, promise),
            say_if(self.who == Who::TakenOver, Text::TakenOver),
            say_if(is_ready && self.has_chosen_seed && self.who == Who::Player, Text::ChosenSeed),
        ];
        let first = [self.card_rules(language), self.round_story(language)].concat();
        first.into_iter().chain(lines.into_iter().flatten()).collect()
    }

    /// The new rules, without what the title and the caption say already.
    fn card_rules(&self, language: Language) -> Vec<String> {
        let twists = self.setup.params().twists;
        match self.new_twists.iter().next().filter(|_| twists.iter().count() == 1) {
            Some(only) => {
                let line = only.line.map(|line| language.say(line).to_owned());
                line.into_iter().filter(|line| *line != self.card_caption(language)).collect()
            }
            None => self.new_rules(language).collect(),
        }
    }
}
