//! The player's own day, and the streak. It is noon in UTC on 2027-01-31.

use crate::play::Command::{Pause, Primary, Restart};
use crate::play::{Daily, Destination, State, next_daily};
use crate::testing::page::{Page, visit};
use crate::testing::version_1;
use crate::testing::world::World;

fn daily(page: &Page) -> Daily {
    page.daily().unwrap()
}

fn streak_on(world: &World, day: i64, plays: bool) -> u32 {
    world.days.set(day);
    let mut page = world.open("daily=today");
    if plays {
        page.score(1);
    }
    daily(&page).streak
}

fn in_zone(hours: i32) -> World {
    let world = World::default();
    world.utc_offset_hours.set(hours);
    world
}

#[test]
fn today_is_the_date_on_the_players_calendar() {
    for (hours, expected) in [(-13, "2027-01-30"), (-12, "2027-01-31"), (12, "2027-02-01")] {
        let page = in_zone(hours).open("daily=today");
        assert_eq!(daily(&page).date.to_string(), expected);
        assert_eq!(page.recording(), visit(&format!("daily={expected}")).recording());
    }
}

#[test]
fn the_streak_grows_each_day_and_ends_when_a_whole_day_is_missed() {
    for world in [0, -13, 13].map(in_zone) {
        assert_eq!([0, 1, 1, 2].map(|day| streak_on(&world, day, true)), [1, 2, 2, 3]);
        assert_eq!([3, 4].map(|day| streak_on(&world, day, false)), [3, 0]);
        assert_eq!(streak_on(&world, 4, true), 1);
    }
}

#[test]
fn a_day_needs_one_food() {
    let mut page = visit("daily=today");
    assert_eq!(daily(page.send(Primary).finish()).streak, 0);
    assert_eq!(daily(page.send(Primary).score(1)).streak, 1);
}

#[test]
fn a_streak_counted_in_utc_carries_on_east_and_west() {
    // Each played the dailies of the 30th and the 31st at noon in UTC, and goes on at that hour.
    for (hours, expected) in [(0, [2, 3, 4]), (-13, [2, 2, 3]), (13, [2, 3, 4])] {
        let world = in_zone(hours);
        let records =
            ["daily=2027-01-30", "daily=2027-01-31"].map(|d| version_1::record(d, 1, None));
        version_1::write_profile(&world, &records);
        let streaks = [(0, false), (1, true), (2, true)];
        assert_eq!(streaks.map(|(day, plays)| streak_on(&world, day, plays)), expected, "{hours}");
        assert_eq!(streak_on(&world, 4, false), 0);
    }
}

#[test]
fn a_past_daily_keeps_a_best_and_a_future_one_does_not() {
    let world = World::default();
    for (day, best) in [("2027-01-30", 1), ("2027-02-01", 0)] {
        let played = daily(world.open(&format!("daily={day}")).score(1).send(Pause));
        assert_eq!((played.best, played.streak), (best, 0));
    }
}

#[test]
fn a_daily_begun_early_counts_once_its_day_has_come() {
    for is_reloaded in [true, false] {
        let mut page = visit("daily=2027-02-01");
        page.score(1).send(Pause).world.days.set(1);
        if is_reloaded {
            page = page.world.open("daily=today");
            assert_eq!((page.game().score(), page.daily().unwrap().is_to_come), (1, false));
        }
        let played = daily(page.score(2));
        assert_eq!((played.best, played.attempts, played.streak), (2, 1, 1));
    }
}

#[test]
fn after_midnight_playing_again_brings_todays_daily() {
    for (address, expected) in [("daily=today", "2027-02-01"), ("daily=2027-01-05", "2027-01-05")] {
        let mut page = visit(address);
        page.score(1).send(Pause).world.days.set(1);
        assert_eq!(daily(page.send(Restart)).date.to_string(), expected);
    }
}

#[test]
fn a_daily_left_ready_overnight_becomes_todays_before_it_starts() {
    let mut page = visit("daily=today");
    page.world.days.set(1);
    assert_eq!(page.send(Primary).state(), State::Ready);
    let started = daily(page.score(1));
    assert_eq!((started.date.to_string().as_str(), started.streak), ("2027-02-01", 1));
}

#[test]
fn the_daily_of_a_friend_who_is_a_day_away_is_raced_as_that_daily() {
    for day in ["2027-01-30", "2027-02-01"] {
        let theirs = visit(&format!("daily={day}")).score(1).recording();
        assert_eq!(daily(visit("").go(Destination::Race(theirs.into()))).date.to_string(), day);
    }
}

#[test]
fn the_first_attempt_that_is_finished_is_kept_beside_the_best() {
    let mut page = visit("daily=today");
    assert_eq!(daily(page.score(1).send(Pause).send(Restart)).first, None);
    page.score(2).finish().send(Primary).score(1).world.days.set(-1);
    page.score(4).finish().world.days.set(0);
    let (here, elsewhere) = (page.world, World::default());
    elsewhere.days.set(1);
    elsewhere.open("daily=2027-01-31").score(3).finish();
    elsewhere.profile_store().import_text(&here.profile_store().export()).unwrap();
    assert_eq!(daily(&elsewhere.open("daily=2027-01-31")).first, Some(2));
    let words = here.open("daily=today").card_words();
    assert!(words.ends_with("Best 4 · First 2 · Attempts 3 · Streak 1"), "{words}");
}

#[test]
fn no_attempt_passes_for_the_first_of_a_daily_that_an_earlier_release_played() {
    let world = World::default();
    version_1::write_profile(&world, &[version_1::record("daily=2027-01-31", 1, None)]);
    assert_eq!(daily(world.open("daily=today").score(2).finish()).first, None);
}

#[test]
fn watching_anothers_run_before_finishing_one_marks_the_day() {
    let run_of = |day| format!("#replay={}", visit(day).score(3).finish().recording());
    let is_marked = |world: &World| daily(&world.open("daily=today")).was_watched_first;
    let (early, late, elsewhere) = (World::default(), World::default(), World::default());
    early.open(&run_of("daily=today"));
    assert!(early.open("daily=today").score(1).finish().card_words().ends_with("Watched first"));
    elsewhere.profile_store().import_text(&early.profile_store().export()).unwrap();
    assert!(is_marked(&elsewhere));

    late.open(&run_of("daily=2027-01-30"));
    let mut own = late.open("daily=today");
    late.open(&format!("#replay={}", own.score(1).send(Pause).recording()));
    own.send(Primary).finish();
    late.open(&run_of("daily=today"));
    assert!(!is_marked(&late));
}

#[test]
fn the_end_card_says_when_the_next_one_comes_and_what_it_is() {
    for (hours, expected) in
        [(0, "12 h: Rocky Windmill"), (11, "1 h: Rocky Windmill"), (-13, "1 h: Quiet Lanes")]
    {
        let mut page = in_zone(hours).open("daily=2027-01-31");
        assert_eq!(next_daily(&page.session), None);
        let line = next_daily(&page.send(Primary).finish().session).unwrap();
        assert_eq!(line.to_string(), format!("Next daily in {expected}"));
    }
}
