//! A newcomer who plays one game of Classic, and from then on always takes the next goal.

use time::{Date, Duration, Month};

use super::games::{attempt, record_of};
use crate::engine::Setup;
use crate::engine::twists::Mode;
use crate::link::{Choice, Plan};
use crate::path::{Career, Feat, Goal, Prize, Today, next_goal};
use crate::profile::Profile;

const SITTINGS: u32 = 30;
const GAMES_PER_SITTING: u32 = 3;

#[derive(Debug, Default)]
pub struct Newcomer {
    /// The sitting, from 1, in which each was first played.
    pub journey: Option<u32>,
    pub daily: Option<u32>,
    pub versus: Option<u32>,
    pub puzzle: Option<u32>,
    pub twist: Option<u32>,
    /// Those that earned a medal, a feat or something to wear. Stars alone do not count.
    pub earning_sittings: u32,
    /// The most times running that one goal was offered.
    pub longest_run: usize,
    pub medals: usize,
    pub feats: usize,
    pub wearables: usize,
}

impl Newcomer {
    /// They have a sitting a day. The number decides the first day, the food and their slips.
    pub fn simulate(number: u32) -> Option<Self> {
        let (mut newcomer, mut profile) = (Self::default(), Profile::default());
        let (mut plan, mut goals) = (Plan::Choice(Choice::first_visit()), Vec::new());
        let new_year = Date::from_calendar_date(2027, Month::January, 1).ok()?;
        for sitting in 1..=SITTINGS {
            let today =
                new_year.checked_add(Duration::days(i64::from(number) + i64::from(sitting)))?;
            let before = Career::of(&profile);
            // A goal that is left overnight is still for the daily of the day that it is played on.
            plan = plan.daily().map_or(plan, |_| Plan::Daily(today));
            for _ in 0..GAMES_PER_SITTING {
                let luck = u64::from(number) << 32 | goals.len() as u64;
                play(&mut profile, plan, luck, today)?;
                newcomer.meet(plan, sitting);
                let streak = profile.streak(today, false);
                let goal = next_goal(&profile, &plan, Today { date: today, streak })?;
                plan = goal.plan();
                goals.push(goal);
            }
            let prizes = Prize::earned_between(&before, &Career::of(&profile));
            newcomer.earning_sittings += u32::from(!prizes.is_empty());
        }
        let career = Career::of(&profile);
        let prizes = Prize::all_earned(&career);
        Some(Self {
            longest_run: goals.chunk_by(Goal::eq).map(<[Goal]>::len).max()?,
            medals: career.medals().count(),
            feats: Feat::done(&career).count(),
            wearables: prizes.iter().filter(|prize| matches!(prize, Prize::Wearable(_))).count(),
            ..newcomer
        })
    }

    fn meet(&mut self, plan: Plan, sitting: u32) {
        let first = match plan {
            Plan::Challenge(challenge) if challenge.is_puzzle() => &mut self.puzzle,
            Plan::Challenge(_) => &mut self.journey,
            Plan::Daily(_) => &mut self.daily,
            _ if plan.params().lineup.is_versus() => &mut self.versus,
            _ if Mode::of_twists().any(|mode| mode.params() == plan.params()) => &mut self.twist,
            _ => return,
        };
        first.get_or_insert(sitting);
    }
}

fn play(profile: &mut Profile, plan: Plan, luck: u64, today: Date) -> Option<()> {
    let run = attempt(Setup::new(plan.params()).ok()?, plan.seed().unwrap_or(luck), luck);
    let mut record = record_of(plan, &run, today);
    let games = profile.records.get(&record.setup).map_or(0, |old| old.games.total());
    record.games = (games + 1).into();
    profile.records.add(&record);
    Some(())
}
