//! Which goal to offer. The count of games begun moves a rota on, so the offer changes with each
//! game, whether or not the player took the last one.

use std::cmp::Reverse;

use super::{Career, Goal, ModeResult, Today};
use crate::engine::Series;
use crate::engine::twists::Mode;
use crate::link::Plan;
use crate::profile::Profile;

#[derive(Clone, Copy)]
enum Turn {
    Medal,
    Stage,
    Novelty,
    Puzzle,
}

/// The first end card has the second of these.
const ROTA: [Turn; 7] = [
    Turn::Medal,
    Turn::Stage,
    Turn::Medal,
    Turn::Novelty,
    Turn::Stage,
    Turn::Puzzle,
    Turn::Novelty,
];
/// Until it is played, today's daily takes one turn in so many.
const DAILY_EVERY: u32 = 3;
/// A twist and a match come before any other mode.
const FIRST_TRIES: [&str; 2] = ["portals", "against-computer"];
/// They are for a certain company, so they are never suggested.
const NOT_FOR_ALL: [&str; 2] = ["little-ones", "two-players"];
/// A medal of the mode just played is offered before any other, if it is this near.
const NEAR_PERCENT: u32 = 50;

/// For the end card of a game of this plan.
pub fn next_goal(profile: &Profile, played: &Plan, today: Today) -> Option<Goal> {
    let career = Career::of(profile);
    let daily = unplayed_daily(profile, today);
    if career.games % DAILY_EVERY == DAILY_EVERY - 1 && daily.is_some() {
        return daily;
    }
    let modes: Vec<&ModeResult> =
        career.modes.iter().filter(|result| !NOT_FOR_ALL.contains(&result.mode.id)).collect();
    // After a stage or a puzzle, the card's main button leads to the next.
    let was_puzzle = played.challenge().map(|challenge| challenge.is_puzzle());
    let goal = match ROTA[career.games as usize % ROTA.len()] {
        Turn::Medal => nearest_medal(&modes, played),
        Turn::Stage => {
            let next = career.next_stage().filter(|_| was_puzzle != Some(false));
            next.map(Goal::Finish).or(career.stage_to_better().map(Goal::AnotherStar)).or(daily)
        }
        Turn::Novelty => novelty(&career, &modes),
        Turn::Puzzle => career.next_puzzle().filter(|_| was_puzzle != Some(true)).map(Goal::Finish),
    };
    goal.or_else(|| modes.get(career.games as usize % modes.len()).copied().map(Goal::in_mode))
}

/// For the first screen: what the player was in the middle of, given the plan of their last game.
pub fn comeback(profile: &Profile, last: &Plan, today: Today) -> Option<Goal> {
    let career = Career::of(profile);
    let daily = unplayed_daily(profile, today);
    let stage = career.next_stage().map(Goal::Finish);
    let latest = match last {
        Plan::Challenge(it) if it.is_puzzle() => career.next_puzzle().map(Goal::Finish),
        Plan::Challenge(_) => stage,
        Plan::Daily(_) => daily,
        Plan::Choice(_) | Plan::Trial(_) => None,
    };
    let is_on_the_journey = career.stages().any(|result| result.games > 0);
    latest.or(daily.filter(|_| today.streak > 0)).or(stage.filter(|_| is_on_the_journey))
}

fn unplayed_daily(profile: &Profile, today: Today) -> Option<Goal> {
    let counts = profile.records.daily(today.date).is_some_and(|record| record.on_the_day);
    (!counts).then_some(Goal::Daily(today))
}

fn nearest_medal(modes: &[&ModeResult], played: &Plan) -> Option<Goal> {
    let played = played.choice().map(|choice| Mode::nearest(&choice.params));
    let rank = |result: &&&ModeResult| {
        let is_at_hand = Some(result.mode) == played && result.percent() >= NEAR_PERCENT;
        // One that has had many tries is further off than it looks.
        Reverse((is_at_hand, result.percent() * 100 / result.games.saturating_add(3)))
    };
    let open = modes.iter().filter(|result| result.is_tried() && result.next_medal().is_some());
    open.min_by_key(rank).copied().map(Goal::in_mode)
}

fn novelty(career: &Career, modes: &[&ModeResult]) -> Option<Goal> {
    let is_first = |result: &ModeResult| FIRST_TRIES.iter().position(|&id| id == result.mode.id);
    // A second maze or sprint is less of a change than another twist.
    let repeats = |result: &ModeResult| {
        Series::of(result.mode).is_some_and(|series| series.modes.first() != Some(result.mode))
    };
    let untried = modes.iter().filter(|result| !result.is_tried());
    let next = untried.min_by_key(|it| (is_first(it).unwrap_or(usize::MAX), repeats(it)));
    let is_new_to_puzzles = career.puzzles().all(|result| result.games == 0);
    match next {
        Some(next) if is_first(next).is_some() || !is_new_to_puzzles => Some(Goal::Try(next.mode)),
        _ => career.next_puzzle().filter(|_| is_new_to_puzzles).map(Goal::Finish),
    }
}
