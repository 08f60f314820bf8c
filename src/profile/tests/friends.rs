//! The limits of friends' tables.

use time::{Date, Duration};

use crate::link::{Name, Plan};
use crate::profile::friends::{MOST_CHARACTERS, MOST_TABLES};
use crate::profile::{FriendResult, ProfileStore, Sender};
use crate::replay::Mark;
use crate::testing::page::visit;
use crate::testing::world::World;
use crate::testing::{date, forge};

fn game(day: usize) -> Plan {
    let first: Date = date("2026-01-01");
    Plan::Daily(first + Duration::days(day as i64))
}

/// Each friend sends two, with a code as long as that of a good game.
fn add_results(world: &World, day: usize, count: u32) {
    let code = forge::seal("21", &"A".repeat(200));
    let result = |number: u32| {
        let sender =
            Sender { name: Name::new(&format!("Friend {}", number / 2)), run: u32::MAX - number };
        FriendResult::new(sender, Mark { score: number, ms: 123_456 }, code.clone())
    };
    world
        .profile_store()
        .change_friends(&game(day), |it| (0..count).for_each(|n| it.welcome(result(n))));
}

fn kept(store: &mut ProfileStore, day: usize) -> (usize, usize) {
    store.open_friends(&game(day));
    let results = store.friends(&game(day)).unwrap().results();
    (results.len(), results.iter().filter(|it| it.code.is_some()).count())
}

#[test]
fn thirty_friends_who_send_two_a_day_are_kept_for_a_year_and_lose_old_ghosts_first() {
    let world = World::default();
    (0..365).for_each(|day| add_results(&world, day, 60));
    let mut store = world.profile_store();
    assert_eq!([0, 340, 364].map(|day| kept(&mut store, day)), [(60, 0), (60, 60), (60, 60)]);
    assert!(world.used() <= MOST_CHARACTERS);

    let elsewhere = World::default();
    let report = elsewhere.profile_store().import_text(&store.export()).unwrap();
    assert_eq!((report.friends, report.friends_without_room), (365 * 60, 0));

    (365..400).for_each(|day| add_results(&world, day, 400));
    assert_eq!([0, 399].map(|day| kept(&mut world.profile_store(), day)), [(0, 0), (400, 400)]);
    assert!(world.used() <= MOST_CHARACTERS);
}

#[test]
fn past_the_count_of_tables_the_oldest_goes_but_never_the_one_just_opened() {
    let world = World::default();
    (1..=MOST_TABLES).chain([0]).for_each(|day| add_results(&world, day, 1));
    assert_eq!([0, 1, 2].map(|day| kept(&mut world.profile_store(), day).0), [1, 0, 1]);
}

#[test]
fn a_full_table_drops_its_lowest() {
    let world = World::default();
    add_results(&world, 0, 402);
    let mut store = world.profile_store();
    assert_eq!(kept(&mut store, 0).0, 400);
    assert_eq!(store.friends(&game(0)).unwrap().results()[0].mark().score, 2);
}

#[test]
fn the_oldest_tables_give_way_to_the_players_own_data() {
    let mut page = visit("size=12");
    (0..5).for_each(|day| add_results(&page.world, day, 20));
    page.world.quota.set(Some(page.world.used()));
    assert_eq!(page.score(3).finish().notices(), []);
    assert_eq!(page.stored_records()[0].best, 3);
    assert_eq!([0, 1, 4].map(|day| kept(&mut page.world.profile_store(), day).0), [0, 20, 20]);
}

#[test]
fn they_stay_if_going_would_not_help_and_never_push_out_anything_else() {
    let mut page = visit("size=12");
    page.score(3).finish();
    add_results(&page.world, 1, 1);
    let before = page.world.stored();
    page.world.quota.set(Some(page.world.used()));
    [0, 2].into_iter().for_each(|day| add_results(&page.world, day, 50));
    assert_eq!(page.world.stored(), before);
}
