//! Dates, and the game that each one decides.

use std::collections::HashSet;

use time::Date;

use strum::IntoEnumIterator;

use crate::engine::twists::maze::{self, Maze};
use crate::engine::twists::peaceful;
use crate::engine::{Game, Random, Setup, Speed};
use crate::link::{Plan, daily_name, date_at, parse_date};

use crate::testing::checks::{ground_is_sound, start_is_safe};
use crate::testing::players::{chase, play};
use crate::testing::{date, rows};

const DAY_MS: u64 = 86_400_000;

fn ten_years() -> impl Iterator<Item = Date> {
    let first = 20_454;
    (first..first + 3653).map(|day| date_at(day * DAY_MS))
}

#[test]
fn the_date_changes_at_midnight_utc() {
    for (time, expected) in [
        (0, "1970-01-01"),
        (951_782_400_000, "2000-02-29"),
        (1_798_761_599_999, "2026-12-31"),
        (1_798_761_600_000, "2027-01-01"),
        (4_107_542_400_000, "2100-03-01"),
    ] {
        assert_eq!(date_at(time).to_string(), expected);
    }
}

#[test]
fn a_wild_clock_still_gives_a_date() {
    assert_eq!(date_at(u64::MAX), date("9999-12-31"));
}

#[test]
fn each_date_reads_back_and_follows_the_one_before() {
    let mut yesterday = date("2025-12-31");
    for today in ten_years() {
        assert_eq!(today.previous_day().unwrap(), yesterday);
        assert_eq!(parse_date(&today.to_string()), Some(today));
        yesterday = today;
    }
}

#[test]
fn ten_years_of_dailies_are_playable() {
    for day in ten_years() {
        let plan = Plan::Daily(day);
        let (setup, seed) = (Setup::new(plan.params()).unwrap(), plan.seed().unwrap());
        let game = Game::new(setup, seed);
        start_is_safe(&game);
        ground_is_sound(&game);
        assert!(game.delay_ms() >= 135 && !plan.params().twists.has(&peaceful::TWIST), "{day}");
        assert!(play(setup, seed, 60, chase).game().score() > 0, "{day}");
    }
}

#[test]
fn ten_years_of_dailies_are_varied() {
    let plans: Vec<Plan> = ten_years().map(Plan::Daily).collect();
    let seeds: HashSet<_> = plans.iter().map(|plan| plan.seed()).collect();
    assert_eq!(seeds.len(), plans.len());
    let setups: HashSet<_> = plans.iter().map(|plan| format!("{:?}", plan.params())).collect();
    assert!(setups.len() > 1000, "{} setups", setups.len());
    let repeats = plans.windows(2).filter(|pair| pair[0].params() == pair[1].params()).count();
    assert!(repeats < 20, "{repeats} days repeat the setup of the day before");
    for maze in Maze::iter() {
        assert!(
            plans
                .iter()
                .filter(|plan| plan.params().twists.get(&maze::TWIST) == maze as u8)
                .count()
                > 200
        );
    }
}

fn daily_game(day: Date) -> String {
    let plan = Plan::Daily(day);
    format!("{} {}", plan.seed().unwrap(), Setup::new(plan.params()).unwrap())
}

#[test]
fn frozen_dailies_are_the_games_they_always_were() {
    for [day, seed, setup] in rows(include_str!("../../../tests/fixtures/dailies.txt")) {
        assert_eq!(daily_game(date(day)), format!("{seed} {setup}"), "{day}");
    }
}

#[test]
fn no_daily_of_a_whole_year_has_changed() {
    let days = std::iter::successors(Some(date("2026-12-31")), |day| day.previous_day());
    let digest =
        days.take(365).fold(0, |sum, day| Random::stream(sum, &daily_game(day), 0).next_u64());
    assert_eq!(digest, 11556551976455178597);
}

#[test]
fn a_daily_has_a_number_from_the_first_on_and_a_name_from_its_rules() {
    for (day, expected) in [
        ("1970-01-01", "Daily 1970-01-01 · Endless Orchard"),
        ("2026-12-25", "Daily #1 · Endless Orchard"),
        ("2027-01-01", "Daily #8 · Fruity Prairie"),
        ("2027-01-31", "Daily #38 · Quiet Lanes"),
        ("2027-02-01", "Daily #39 · Rocky Windmill"),
        ("2030-03-31", "Daily #1193 · Magic Corners"),
    ] {
        assert_eq!(Plan::Daily(date(day)).describe().to_string(), expected);
    }
    assert_eq!(daily_name::title(date("2026-12-24")), "Daily 2026-12-24");
    let names: HashSet<_> = ten_years().map(|day| daily_name::name(day).to_string()).collect();
    assert_eq!(names.len(), 88);
}

#[test]
fn every_twist_of_a_daily_is_explained() {
    for day in ten_years().take(400) {
        let params = Plan::Daily(day).params();
        let others = usize::from(!params.walls) + usize::from(params.speed == Speed::Levels);
        assert_eq!(daily_name::rules(day).len(), params.twists.iter().count() + others, "{day}");
    }
    assert_eq!(daily_name::rules(date("2027-01-31")), ["Pick a lane, and stay in it"]);
}
