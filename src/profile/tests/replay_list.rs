//! Which replays are kept.

use crate::profile::replay_list::REPLAY_BUDGET;
use crate::profile::{Record, Records, Replay, ReplayList};

use crate::testing::forge;
use crate::testing::world::{PROFILE, World};

fn replay(id: u64, code_length: usize) -> Replay {
    let code = forge::seal("11", &"A".repeat(code_length - 16));
    Replay {
        id,
        order: id,
        setup: "size=20x20".into(),
        score: 1,
        steps: 1,
        code,
        ..Replay::default()
    }
}

/// The ids left of games 1 to `games`, newest first.
fn kept(games: u64, code_length: usize, bests: &[u64]) -> Vec<u64> {
    let mut replay_list = ReplayList::default();
    (1..=games).for_each(|id| replay_list.add(&replay(id, code_length)));
    let mut records = Records::default();
    bests.iter().for_each(|&id| _ = records.add(&best(id)));
    replay_list.prune(&records);
    replay_list.iter().map(|replay| replay.id).collect()
}

fn best(id: u64) -> Record {
    let setup = format!("size=20x{}", id + 4);
    Record { setup, best: 9, best_game: Some(id), ..Record::default() }
}

#[test]
fn the_last_twenty_games_and_every_best_are_kept() {
    assert_eq!(kept(30, 100, &[2, 25]), (11..=30).rev().chain([2]).collect::<Vec<_>>());
}

#[test]
fn over_budget_the_oldest_recent_games_go_first() {
    assert_eq!(kept(6, REPLAY_BUDGET / 4, &[1, 3]), [6, 5, 3, 1]);
}

#[test]
fn then_the_oldest_bests_go() {
    assert_eq!(kept(6, REPLAY_BUDGET / 2, &[1, 2, 3]), [3, 2]);
}

#[test]
fn a_replay_over_the_whole_budget_pushes_nothing_out_and_costs_no_score() {
    let world = World::default();
    let mut store = world.profile_store();
    store.add_record(&best(2));
    store.replay_list.value.add(&replay(1, 100));
    store.replay_list.value.add(&replay(2, REPLAY_BUDGET + 1));
    store.flush();
    assert!(world.profile_store().replay_list().iter().eq([&replay(1, 100)]));
    assert!(world.profile_store().profile().records.iter().eq([&best(2)]));
}

#[test]
fn of_two_recordings_of_one_game_the_better_and_then_the_longer_stays() {
    let mut replay_list = ReplayList::default();
    for (score, steps) in [(2, 30), (3, 40), (3, 45), (2, 90), (3, 41)] {
        replay_list.add(&Replay { score, steps, ..replay(1, 100) });
    }
    assert!(replay_list.iter().eq([&Replay { score: 3, steps: 45, ..replay(1, 100) }]));
}

#[test]
fn nothing_is_dropped_while_the_bests_cannot_be_read() {
    let world = World::default();
    world.store(PROFILE, "garbled");
    let mut store = world.profile_store();
    (1..=30).for_each(|id| store.replay_list.value.add(&replay(id, 100)));
    store.flush();
    assert_eq!(world.profile_store().replay_list().iter().count(), 30);
}
