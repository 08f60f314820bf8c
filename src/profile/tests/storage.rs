//! Stored data when storage fails, holds something strange, or is shared by two tabs.

use crate::engine::Direction;
use crate::link::Name;
use crate::play::Command::{Pause, Primary};
use crate::play::Notice;
use crate::profile::{ChosenKey, KeyMap};
use crate::profile::{PadSide, Preferences, ProfileStore, Record, StorageError, Theme};

use crate::testing::page::visit;
use crate::testing::world::{GAME, PROFILE, REPLAYS, World};
use crate::testing::{forge, version_1};
use crate::text::Language;

fn set_best(store: &mut ProfileStore, setup: &str, best: u32) {
    store.add_record(&Record { setup: setup.into(), best, ..Record::default() });
    store.flush();
}

fn bests(world: &World) -> Vec<u32> {
    world.profile_store().profile().records.iter().map(|record| record.best).collect()
}

#[test]
fn preferences_come_back() {
    let world = World::default();
    let mut keys = KeyMap::default();
    keys.set((1, Direction::Up), ChosenKey { place: "KeyI".into(), name: "i".into() });
    let chosen = Preferences {
        keys,
        name: Name::new("Ana"),
        nicknames: vec![("bo".into(), Name::new("Bob"))],
        hat: crate::profile::Hat::Crown,
        trail: crate::profile::Trail::Snow,
        theme: Theme::Lcd,
        skin: crate::profile::Skin::Tiger,
        fruit: crate::profile::Fruit::Melon,
        language: Language::of("zh-Hans"),
        pad: PadSide::Left,
        sound: false,
        music: false,
        vibration: false,
        timer: true,
        guide: Some(crate::profile::GuidedPace::Slow),
        setup: "size=fit&rocks=on".into(),
        skill: Some("hard".into()),
    };
    world.profile_store().change_preferences(|all| *all = chosen.clone());
    assert_eq!(world.profile_store().profile().preferences, chosen);
}

#[test]
fn a_visit_alone_stores_nothing() {
    assert!(visit("size=9").world.stored().is_empty());
}

#[test]
fn unreadable_or_newer_data_is_reported_once_and_never_overwritten() {
    for key in [PROFILE, REPLAYS, GAME] {
        for (text, error) in [
            (String::new(), StorageError::Unreadable),
            ("{\"format\":".into(), StorageError::Unreadable),
            (r#"{"format":"other","version":1,"data":null}"#.into(), StorageError::Unreadable),
            (format!(r#"{{"format":"{key}","version":1,"data":[]}}"#), StorageError::Unreadable),
            (format!(r#"{{"format":"{key}","version":4,"other":[]}}"#), StorageError::Newer),
        ] {
            let world = World::default();
            world.store(key, &text);
            let mut page = world.open("");
            assert_eq!(page.notices(), [Notice::Storage(error)], "{key}: {text}");
            page.score(2).finish().send(Primary).score(1).send(Pause).session.store_mut().refresh();
            assert_eq!(world.stored()[key], text);
            assert_eq!((page.notices(), page.best() >= 2), (vec![], true));
        }
    }
}

#[test]
fn a_damaged_entry_spoils_only_itself_and_is_kept_apart() {
    let [profile, replays] = [
        include_str!("../../../tests/fixtures/v1/profile.json"),
        include_str!("../../../tests/fixtures/v1/replays.json"),
    ];
    for (key, sound, spoilt, counts) in [
        (REPLAYS, "1100000fgAAA", "1100000fgBAD", (3, 3)),
        (REPLAYS, "\"score\":37", "\"score\":\"BAD\"", (3, 3)),
        (PROFILE, "size=20x20", "size=BAD", (2, 4)),
        (PROFILE, "dark", "BAD", (3, 4)),
    ] {
        let world = World::default();
        world.store(PROFILE, profile);
        world.store(REPLAYS, replays);
        world.store(key, &world.stored()[key].replace(sound, spoilt));
        for notice in [Some(StorageError::Damaged), None] {
            let mut store = world.profile_store();
            assert_eq!(store.next_error(), notice);
            assert_eq!((bests(&world).len(), store.replay_list().iter().count()), counts);
            store.flush();
        }
        assert!(world.stored()[&format!("{key}.damaged")].contains(spoilt));
    }
}

#[test]
fn a_race_that_an_earlier_release_left_waiting_is_found_by_its_link() {
    let (world, ghost) = (World::default(), visit("size=12").score(3).recording());
    let ours = world.open(&format!("#race={ghost}")).score(1).send(Pause).recording();
    let old_code = forge::seal("11", forge::body_of(&ghost.to_string()));
    let (key, text) = world.stored().into_iter().find(|(key, _)| key.starts_with(GAME)).unwrap();
    let mut document: serde_json::Value = serde_json::from_str(&text).unwrap();
    document["version"] = 2.into();
    document["data"]["origin"]["ghost"] = old_code.clone().into();
    document["data"]["record"] = serde_json::Value::Null;
    world.store(&key, &document.to_string());
    assert_eq!(world.open(&format!("#race={old_code}")).recording(), ours);
}

#[test]
fn an_old_game_that_there_is_no_room_to_move_stays_where_it_is() {
    let (world, recording) = (World::default(), visit("").score(2).recording());
    version_1::write_game(&world, 7, "size=20x20", &recording);
    world.quota.set(Some(world.used()));
    for _ in 0..2 {
        assert_eq!(world.open("").send(Primary).send(Pause).recording(), recording);
    }
}

#[test]
fn data_that_a_newer_tab_writes_mid_game_is_not_overwritten() {
    let newer = r#"{"format":"snake.profile","version":4}"#;
    let mut page = visit("");
    page.score(1).world.store(PROFILE, newer);
    assert_eq!(page.score(2).finish().notices(), [Notice::Storage(StorageError::Newer)]);
    assert_eq!(page.world.stored()[PROFILE], newer);
}

#[test]
fn setting_unreadable_data_aside_keeps_it_and_lets_saving_go_on() {
    let (world, newer) = (World::default(), r#"{"format":"snake.replays","version":4}"#);
    world.store(PROFILE, "garbled");
    world.store(REPLAYS, newer);
    let mut store = world.profile_store();
    set_best(&mut store, "size=9x9", 4);
    assert!(store.read_errors().contains(&StorageError::Unreadable));
    store.set_unreadable_data_aside(123);
    assert_eq!(store.read_errors(), [StorageError::Newer]);
    assert_eq!(world.stored()["snake.profile.unreadable.123"], "garbled");
    assert_eq!(world.stored()[REPLAYS], newer);
    assert_eq!(bests(&world), [4]);
}

#[test]
fn unreadable_data_stays_on_offer_when_there_is_no_room_to_set_it_aside() {
    let world = World::default();
    world.store(PROFILE, "garbled");
    world.is_full.set(true);
    let mut store = world.profile_store();
    store.set_unreadable_data_aside(123);
    assert_eq!(world.stored()[PROFILE], "garbled");
    assert!(store.read_errors().contains(&StorageError::Unreadable));
}

#[test]
fn with_storage_blocked_or_full_play_goes_on_and_the_player_is_told_once() {
    for is_blocked in [true, false] {
        let world = World::default();
        world.is_blocked.set(is_blocked);
        world.is_full.set(true);
        let mut page = world.open("");
        assert_eq!(page.score(2).finish().notices(), [Notice::Storage(StorageError::Unavailable)]);
        assert_eq!(page.send(Primary).score(1).send(Pause).notices(), []);
        assert!(page.best() >= 2);
        assert!(page.session.store_mut().export().contains(&page.recording().to_string()));
    }
}

#[test]
fn what_could_not_be_saved_is_saved_once_there_is_room() {
    let world = World::default();
    let mut store = world.profile_store();
    world.is_full.set(true);
    set_best(&mut store, "size=9x9", 4);
    store.change_preferences(|all| all.sound = false);
    world.is_full.set(false);
    set_best(&mut world.profile_store(), "size=8x8", 2);
    set_best(&mut store, "size=7x7", 1);
    assert_eq!(bests(&world), [2, 4, 1]);
    assert!(!world.profile_store().profile().preferences.sound);
}

#[test]
fn two_tabs_never_lose_each_others_bests_games_or_replays() {
    let world = World::default();
    let [mut first, mut second, mut third] = ["", "", "size=12"].map(|link| world.open(link));
    first.score(1);
    second.score(4).send(Pause);
    third.score(2).send(Pause);
    first.score(3).send(Pause);
    assert_eq!(bests(&world), [4, 2]);
    assert_eq!(first.stored_records()[0].games.total(), 2);
    assert_eq!(first.best(), 4);
    assert_eq!(world.profile_store().replay_list().iter().count(), 3);
}

#[test]
fn a_best_dropped_by_a_write_at_the_same_moment_is_put_back() {
    let (world, unaware) = (World::default(), World::default());
    let mut store = world.profile_store();
    set_best(&mut store, "size=9x9", 4);
    set_best(&mut unaware.profile_store(), "size=8x8", 2);
    world.store(PROFILE, &unaware.stored()[PROFILE]);
    let mut other = world.profile_store();
    store.refresh();
    assert_eq!(bests(&world), [2, 4]);

    // Were the other tab to write in its turn, the two would wake each other for ever.
    world.is_full.set(true);
    other.refresh();
    assert_eq!(other.next_error(), None);
}

#[test]
fn a_tab_does_not_undo_the_preferences_chosen_in_another() {
    let world = World::default();
    let mut stale = world.profile_store();
    world.profile_store().change_preferences(|all| all.theme = Theme::Dark);
    set_best(&mut stale, "size=9x9", 4);
    assert_eq!(world.profile_store().profile().preferences.theme, Theme::Dark);
}

#[test]
fn a_game_ending_in_one_tab_leaves_the_game_saved_by_another() {
    let world = World::default();
    let [mut ending, mut saved] = ["size=12", "size=13"].map(|link| world.open(link));
    ending.send(Primary).ticks(1);
    saved.score(1).send(Pause);
    assert_eq!(ending.finish().game().score(), 0);
    assert_eq!(world.open("").recording(), saved.recording());
}

#[test]
fn every_option_is_stored_by_its_released_name_and_reads_back() {
    type Choice = fn(&mut Preferences);
    let choices: [(Choice, &str); 10] = [
        (|all| all.theme = Theme::System, r#""theme":"system""#),
        (|all| all.theme = Theme::Light, r#""theme":"light""#),
        (|all| all.theme = Theme::Dark, r#""theme":"dark""#),
        (|all| all.theme = Theme::Lcd, r#""theme":"lcd""#),
        (|all| all.theme = Theme::Contrast, r#""theme":"contrast""#),
        (|all| all.language = Some(Language::ENGLISH), r#""language":"en""#),
        (|all| all.language = Language::of("zh-Hans"), r#""language":"zh-Hans""#),
        (|all| all.pad = PadSide::Left, r#""pad":"left""#),
        (|all| all.pad = PadSide::Centre, r#""pad":"centre""#),
        (|all| all.pad = PadSide::Right, r#""pad":"right""#),
    ];
    for (choose, stored) in choices {
        let (world, mut expected) = (World::default(), Preferences::default());
        set_best(&mut world.profile_store(), "size=9x9", 1);
        choose(&mut expected);
        world.profile_store().change_preferences(choose);
        assert!(world.stored()[PROFILE].contains(stored), "{stored}");
        assert_eq!(world.profile_store().profile().preferences, expected);
    }
}

#[test]
fn a_failed_write_is_tried_again_by_itself_and_a_later_failure_is_told_again() {
    let mut page = visit("size=12");
    for score in [2, 4] {
        page.world.is_full.set(true);
        page.score(score).send(Pause).idle(10_000.0);
        assert_eq!(page.notices(), [Notice::Storage(StorageError::Unavailable)]);
        page.world.is_full.set(false);
        assert_eq!((page.idle(2000.0).notices(), page.session.due()), (vec![], None));
        assert_eq!(
            (page.world.open("").recording(), bests(&page.world)),
            (page.recording(), vec![score])
        );
    }
}

#[test]
fn moves_that_could_not_be_stored_are_not_lost_to_another_tab_s() {
    let mut page = visit("size=12");
    let mut other = page.score(1).send(Pause).world.open("");
    page.world.is_full.set(true);
    page.score(5).send(Pause).world.is_full.set(false);
    other.score(2).send(Pause);
    page.idle(2000.0);
    let mut scores: Vec<_> =
        page.world.profile_store().unfinished().iter().map(|it| it.replay.score).collect();
    scores.sort_unstable();
    assert_eq!(scores, [2, 5]);
}

#[test]
fn a_best_from_before_segments_were_kept_keeps_its_own_when_it_is_beaten() {
    let sprint = |splits: [u64; 2], segments: &[u64]| Record {
        setup: "size=20x20&goal=2".into(),
        best: 2,
        best_ms: Some(splits[1]),
        splits: splits.into(),
        segments: segments.into(),
        ..Record::default()
    };
    let (old, new) = (sprint([100, 900], &[]), sprint([400, 600], &[400, 200]));
    for order in [[&old, &new], [&new, &old]] {
        let mut records = crate::profile::Records::default();
        assert!(order.into_iter().all(|record| records.add(record)));
        assert!(!records.add(&old) && !records.add(&new));
        assert_eq!(records.get(&old.setup).unwrap().segments, [100, 200]);
    }
}
