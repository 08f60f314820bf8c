//! What counts for bests and games played.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::play::Command::{Pause, Primary, Restart};
use crate::play::{Daily, Improvement, PlayEvent};
use crate::replay::Recording;

use crate::testing::page::{Page, visit};
use crate::testing::world::{PROFILE, REPLAYS, World};
use crate::testing::{date, version_1};

fn standing(page: &Page) -> Vec<(String, u32, u32)> {
    page.stored_records().into_iter().map(|r| (r.setup, r.games.total(), r.best)).collect()
}

fn new_best_events(page: &mut Page) -> usize {
    page.session.take_events().into_iter().filter(|&event| event == PlayEvent::NewBest).count()
}

#[test]
fn a_best_is_stored_the_moment_it_is_beaten() {
    let mut page = visit("size=20");
    assert_eq!(standing(page.send(Primary)), []);
    assert_eq!(standing(page.score(2)), [("size=20x20".into(), 1, 2)]);
    page.finish().send(Primary);
    assert_ne!(page.score(2).improvement(), Some(Improvement::NewBest));
    assert_eq!(page.score(3).improvement(), Some(Improvement::NewBest));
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
    assert_eq!(new_best_events(page.send(Primary).score(3).send(Pause)), 1);
    assert_eq!(new_best_events(page.world.open("").score(5)), 0);
}

#[test]
fn a_restored_game_is_counted_once() {
    let mut page = visit("size=20").score(1).send(Pause).world.open("");
    assert_eq!(standing(page.score(2).finish()), [("size=20x20".into(), 1, 2)]);
}

#[test]
fn games_made_at_the_same_time_of_day_are_still_told_apart() {
    let world = World::default();
    let best = world.open("").score(3).finish().recording();
    let mut later = world.open("");
    assert!(later.improvement().is_none());
    later.score(1).finish();
    let store = world.profile_store();
    assert_eq!(store.replay_list().iter().count(), 2);
    let kept = store.replay_list().best_of(&later.stored_records()[0]).unwrap();
    assert_eq!(kept.code, best.to_string());
}

#[test]
fn a_chosen_seed_sets_no_best() {
    let mut page = visit("seed=5");
    assert_eq!(standing(page.score(2).finish()), [("size=20x20".into(), 1, 0)]);
    assert!(page.has_chosen_seed() && page.improvement().is_none());
}

#[test]
fn splits_count_game_time_against_the_best() {
    let mut page = visit("");
    let best_time = page.score(10).game().elapsed_ms();
    assert_eq!(page.latest_split().map(|split| split.lead_ms()), Some(None));
    page.finish().send(Primary).score(5).send(Pause).world.pass(60_000.0);
    let time = page.score(10).game().elapsed_ms();
    let split = page.latest_split().unwrap();
    assert_eq!((split.foods, split.time_ms), (10, Some(time)));
    assert_eq!(split.lead_ms(), Some((best_time as i64 / 10 - time as i64 / 10) * 10));
}

#[test]
fn a_daily_keeps_its_own_best_and_attempts() {
    let mut page = visit("daily=today");
    page.score(2).send(Pause).send(Restart).score(1);
    assert_eq!(standing(&page), [("daily=2027-01-31".into(), 2, 2)]);
    let expected = Daily {
        date: date("2027-01-31"),
        best: 2,
        first: None,
        attempts: 2,
        was_watched_first: false,
        streak: 1,
        is_to_come: false,
    };
    assert_eq!(page.daily(), Some(expected));
}

/// The score and the game time of the stored replay of the first record's best.
fn best_replay(world: &World) -> (u32, u64) {
    let store = world.profile_store();
    let replay = store.replay_list().best_of(store.profile().records.iter().next().unwrap());
    let game = replay.unwrap().code.parse::<Recording>().unwrap().play().unwrap();
    (game.score(), game.elapsed_ms())
}

#[test]
fn a_best_has_its_replay_even_if_the_tab_is_killed_before_a_pause() {
    let mut page = visit("");
    let time = page.score(3).game().elapsed_ms();
    assert_eq!(best_replay(&page.world), (3, time));
}

#[test]
fn a_point_writes_neither_the_profile_nor_the_replays() {
    let mut page = visit("size=20");
    let large = |page: &Page| [PROFILE, REPLAYS].map(|key| page.world.stored()[key].clone());
    let before = large(page.score(1).finish());
    assert_eq!(large(page.send(Primary).score(5)), before);
    assert_eq!(standing(&page), [("size=20x20".into(), 2, 5)]);
}

/// Goes round in a circle so many times before it heads for the food.
fn dawdle(page: &mut Page, circles: usize) -> &mut Page {
    for &turn in [Up, Left, Down, Right].iter().cycle().take(4 * circles) {
        page.press(&[turn]).ticks(1);
    }
    page.score(1)
}

#[test]
fn of_equal_scores_the_faster_is_kept() {
    let mut page = visit("daily=today");
    let mut feats = Vec::new();
    let times = [2, 3, 1, 1].map(|circles| {
        let time = dawdle(&mut page, circles).game().elapsed_ms();
        feats.push(page.improvement());
        page.send(Pause).send(Restart);
        time
    });
    assert_eq!(feats, [Some(Improvement::NewBest), None, Some(Improvement::Faster), None]);
    assert_eq!(best_replay(&page.world), (1, times[2]));
}

#[test]
fn a_best_of_version_1_falls_to_a_faster_game_and_not_to_a_slower() {
    let old = dawdle(&mut visit("daily=today"), 2).recording();
    for (circles, is_kept) in [(3, true), (1, false)] {
        let (world, daily) = (World::default(), "daily=2027-01-31");
        version_1::write_profile(&world, &[version_1::record(daily, 1, Some(7))]);
        version_1::write_replay(&world, 7, daily, &old);
        let records = dawdle(&mut world.open(daily), circles).stored_records();
        assert_eq!(records[0].best_game == Some(7), is_kept);
    }
}

#[test]
fn a_best_that_another_tab_has_raised_is_not_cheered_below_its_score() {
    let mut page = visit("");
    page.score(1).finish().send(Primary).world.open("").score(5);
    assert_eq!((new_best_events(page.score(4)), page.improvement()), (0, None));
    assert_eq!(new_best_events(page.score(6)), 1);
}

#[test]
fn the_latest_games_are_listed_first_whatever_the_clock_did() {
    let world = World::default();
    let resumed = world.open("size=9").score(1).send(Pause).recording();
    for day in (0..25).rev() {
        world.days.set(day * 400 - 5000);
        let latest = world.open("size=8").send(Primary).finish().recording();
        let first = world.profile_store().replay_list().recent().next().cloned();
        assert_eq!(first.unwrap().code, latest.to_string());
    }
    let finished = world.open("size=9").send(Primary).finish().recording();
    assert_eq!(finished.seed(), resumed.seed());
    let first = world.profile_store().replay_list().recent().next().cloned();
    assert_eq!(first.unwrap().code, finished.to_string());
}
