//! All that the path wants to know of the records, which are gone through once.

use time::Date;

use super::{Medal, ModeResult};
use crate::engine::twists::{Mode, Twist};
use crate::journey::{Challenge, MOST_STARS};
use crate::link::Day;
use crate::profile::{Profile, Record};

/// A stage or a puzzle that has been lost so often gives way to the next.
const TRIES: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Career {
    /// All that were begun.
    pub games: u32,
    pub modes: Vec<ModeResult>,
    pub challenges: Vec<ChallengeResult>,
    pub dailies: Dailies,
    pub bests: Bests,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeResult {
    pub challenge: Challenge,
    pub games: u32,
    pub stars: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dailies {
    pub best: u32,
    /// It never falls, so what it has earned stays earned.
    pub longest_streak: u32,
}

/// The highest scores of any setups with a certain rule. A length in the arena is no such score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub without_walls: u32,
    pub fast: u32,
    pub by_step: u32,
    pub with_three_twists: u32,
    pub on_a_map: u32,
    pub on_the_smallest_board: u32,
}

impl Career {
    pub fn of(profile: &Profile) -> Self {
        Self::with(profile, &Record::default())
    }

    /// As it would be with this record in place of the one of its setup.
    pub fn with(profile: &Profile, stand_in: &Record) -> Self {
        let Profile { records, preferences, last_utc_day, .. } = profile;
        let record_of = |setup: &str| records.get(setup).map(|it| either(it, stand_in));
        let challenge_result = |challenge: Challenge| {
            let record = record_of(&challenge.query());
            let (games, stars) = record.map_or((0, 0), |it| (it.games.total(), it.stars_won()));
            ChallengeResult { challenge, games, stars }
        };
        let mut bests = Bests::default();
        records.setups().for_each(|record| bests.add(either(record, stand_in)));
        let games = records.iter().map(|record| either(record, stand_in).games.total());
        let days = records.dailies().map(|(date, record)| (date, either(record, stand_in)));
        let mode_result = |mode| ModeResult::of(mode, preferences.guide, &record_of);
        Self {
            games: games.fold(0, u32::saturating_add),
            modes: Mode::all().map(mode_result).collect(),
            challenges: Challenge::all().map(challenge_result).collect(),
            dailies: Dailies::of(days, *last_utc_day),
            bests,
        }
    }

    pub fn mode(&self, id: &str) -> Option<&ModeResult> {
        self.modes.iter().find(|result| result.mode.id == id)
    }

    pub fn medals(&self) -> impl Iterator<Item = Medal> {
        self.modes.iter().flat_map(ModeResult::medals)
    }

    pub fn stars(&self) -> u32 {
        self.challenges.iter().map(|result| u32::from(result.stars)).sum()
    }

    pub fn stages(&self) -> impl Iterator<Item = &ChallengeResult> {
        self.challenges.iter().filter(|result| !result.challenge.is_puzzle())
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &ChallengeResult> {
        self.challenges.iter().filter(|result| result.challenge.is_puzzle())
    }

    pub fn next_stage(&self) -> Option<Challenge> {
        self.first_unfinished(self.stages())
    }

    pub fn next_puzzle(&self) -> Option<Challenge> {
        self.first_unfinished(self.puzzles())
    }

    /// A finished stage that has a star to spare.
    pub fn stage_to_better(&self) -> Option<Challenge> {
        let short = self.stages().filter(|result| (1..MOST_STARS).contains(&result.stars));
        short.min_by_key(|result| result.games).map(|result| result.challenge)
    }

    fn first_unfinished<'a>(
        &self,
        results: impl Iterator<Item = &'a ChallengeResult>,
    ) -> Option<Challenge> {
        let is_finished =
            |other| self.challenges.iter().any(|it| it.challenge == other && it.stars > 0);
        let open = results.filter(|it| it.stars == 0 && it.challenge.is_open(&is_finished));
        open.min_by_key(|result| result.games / TRIES).map(|result| result.challenge)
    }
}

fn either<'a>(record: &'a Record, stand_in: &'a Record) -> &'a Record {
    if record.setup == stand_in.setup { stand_in } else { record }
}

impl Dailies {
    fn of<'a>(days: impl Iterator<Item = (Date, &'a Record)>, last_utc_day: Option<Day>) -> Self {
        let (mut dailies, mut streak, mut last) = (Self::default(), 0, None::<Date>);
        for (date, record) in days {
            dailies.best = dailies.best.max(record.best);
            if record.on_the_day {
                // As in `Profile::streak`, but in any time zone, so that travel takes no prize away.
                let longest_gap = |last| 1 + i64::from(last_utc_day == Some(Day(last)));
                let follows = |last: Date| (date - last).whole_days() <= longest_gap(last);
                streak = if last.replace(date).is_some_and(follows) { streak + 1 } else { 1 };
                dailies.longest_streak = dailies.longest_streak.max(streak);
            }
        }
        dailies
    }
}

impl Bests {
    /// There can be tens of thousands, so a setup is not parsed. Its text has only one form.
    fn add(&mut self, record: &Record) {
        let raise = |best: &mut u32| *best = record.best.max(*best);
        if record.setup.starts_with("map=") {
            return raise(&mut self.on_a_map);
        }
        if record.setup.ends_with("&arena=on") {
            return;
        }
        let mut twists = 0;
        for pair in record.setup.split('&') {
            match pair.split_once('=').unwrap_or_default() {
                ("size", "4x4") => raise(&mut self.on_the_smallest_board),
                ("walls", _) => raise(&mut self.without_walls),
                ("speed", "fast") => raise(&mut self.fast),
                ("speed", "step") => raise(&mut self.by_step),
                (name, _) => twists += usize::from(Twist::all().any(|it| it.name == name)),
            }
        }
        if twists >= 3 {
            raise(&mut self.with_three_twists);
        }
    }
}
