//! What counts for bests, games played and the daily streak.

use crate::play::Command::{Pause, Restart, Toggle};
use crate::play::{Daily, PlayEvent};

use crate::testing::date;
use crate::testing::page::{Page, visit};
use crate::testing::world::World;

fn standing(page: &Page) -> Vec<(String, u32, u32)> {
    page.stored_records().into_iter().map(|r| (r.setup, r.games, r.best)).collect()
}

fn new_best_events(page: &mut Page) -> usize {
    page.session.take_events().into_iter().filter(|&event| event == PlayEvent::NewBest).count()
}

#[test]
fn a_best_is_stored_the_moment_it_is_beaten() {
    let mut page = visit("");
    assert_eq!(standing(page.send(Toggle)), []);
    assert_eq!(standing(page.score(2)), [("size=20x20".into(), 1, 2)]);
    page.finish().send(Toggle);
    assert!(!page.score(2).summary().is_new_best);
    assert!(page.score(3).summary().is_new_best);
    assert_eq!(standing(&page), [("size=20x20".into(), 2, 3)]);
}

#[test]
fn each_setup_keeps_its_own_best() {
    let world = World::default();
    world.open("size=fit").score(2).finish();
    world.open("size=16x24&rocks=on").score(1).finish();
    let expected = [("size=16x24".into(), 1, 2), ("size=16x24&rocks=on".into(), 1, 1)];
    assert_eq!(standing(&world.open("")), expected);
}

#[test]
fn a_new_best_is_cheered_once_even_across_a_reload() {
    let mut page = visit("");
    assert_eq!(new_best_events(page.score(1).finish()), 0);
    assert_eq!(new_best_events(page.send(Toggle).score(3).send(Pause)), 1);
    assert_eq!(new_best_events(page.world.open("").score(5)), 0);
}

#[test]
fn a_restored_game_is_counted_once() {
    let mut page = visit("").score(1).send(Pause).world.open("");
    assert_eq!(standing(page.score(2).finish()), [("size=20x20".into(), 1, 2)]);
}

#[test]
fn games_made_at_the_same_time_of_day_are_still_told_apart() {
    let world = World::default();
    let best = world.open("").score(3).finish().recording();
    let mut later = world.open("");
    assert!(!later.summary().is_new_best);
    later.score(1).finish();
    let store = world.profile_store();
    assert_eq!(store.replay_list().replays.len(), 2);
    let kept = store.replay_list().best_of(&store.profile().records[0]).unwrap();
    assert_eq!(kept.code, best.to_string());
}

#[test]
fn a_chosen_seed_sets_no_best() {
    let mut page = visit("seed=5");
    assert_eq!(standing(page.score(2).finish()), [("size=20x20".into(), 1, 0)]);
    assert!(page.summary().has_chosen_seed && !page.summary().is_new_best);
}

#[test]
fn splits_count_game_time_against_the_best() {
    let mut page = visit("");
    let best_time = page.score(10).game().elapsed_ms();
    assert_eq!(page.summary().splits[0].map(|split| split.lead_ms), Some(None));
    page.finish().send(Toggle).score(5).send(Pause).world.pass(60_000.0);
    let time = page.score(10).game().elapsed_ms();
    let [Some(split), None, None, None] = page.summary().splits else { panic!("not one split") };
    assert_eq!((split.foods, split.time_ms), (10, time));
    assert_eq!(split.lead_ms, Some(best_time as i64 - time as i64));
}

#[test]
fn a_daily_keeps_its_own_best_and_attempts() {
    let mut page = visit("daily=today");
    page.score(2).send(Pause).send(Restart).score(1);
    assert_eq!(standing(&page), [("daily=2027-01-31".into(), 2, 2)]);
    let expected = Daily { date: date("2027-01-31"), best: 2, attempts: 2, streak: 1 };
    assert_eq!(page.summary().daily, Some(expected));
}

#[test]
fn the_streak_grows_each_day_and_ends_when_a_whole_day_is_missed() {
    let world = World::default();
    let streak_on = |day, plays: bool| {
        world.days.set(day);
        let mut page = world.open("daily=today");
        if plays {
            page.send(Toggle).ticks(1);
        }
        page.summary().daily.unwrap().streak
    };
    assert_eq!([0, 1, 1, 2].map(|day| streak_on(day, true)), [1, 2, 2, 3]);
    assert_eq!([3, 4].map(|day| streak_on(day, false)), [3, 0]);
    assert_eq!(streak_on(4, true), 1);
}

#[test]
fn a_daily_played_on_another_day_does_not_count_for_the_streak() {
    let world = World::default();
    for day in ["2027-01-30", "2027-02-01"] {
        let daily = world.open(&format!("daily={day}")).score(1).summary().daily.unwrap();
        assert_eq!((daily.best, daily.streak), (1, 0));
    }
    world.days.set(1);
    assert_eq!(world.open("daily=today").summary().daily.unwrap().streak, 0);
}
