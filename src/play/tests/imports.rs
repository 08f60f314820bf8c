//! What a file from another device, or an older one from this, does to counts and unfinished games.

use serde_json::{Value, json};

use crate::play::Command::{Pause, Restart};
use crate::play::{Destination, State};
use crate::profile::{ImportReport, Matches, ReadError};
use crate::testing::forge;
use crate::testing::page::visit;
use crate::testing::words::{in_chinese, words};
use crate::testing::world::{PROFILE, World};
use crate::text::Language;

const MATCH: &str = "size=15x15&speed=gentle&rivals=1";

fn import(world: &World, file: &str) -> ImportReport {
    world.profile_store().import_text(file).unwrap()
}

fn games(world: &World) -> u32 {
    world.profile_store().profile().records.iter().map(|record| record.games.total()).sum()
}

fn play(world: &World, games: usize) -> String {
    (0..games).for_each(|_| _ = world.open("size=8").score(1).finish());
    world.profile_store().export()
}

#[test]
fn counts_from_several_devices_add_up_by_whatever_way_they_come() {
    let [phone, laptop, tablet] = [(); 3].map(|()| World::default());
    let early = play(&phone, 2);
    import(&laptop, &early);
    import(&tablet, &play(&laptop, 3));
    import(&tablet, &play(&phone, 1));
    import(&tablet, &early);
    import(&phone, &play(&tablet, 4));
    import(&phone, &early);
    assert_eq!([&phone, &laptop, &tablet].map(games), [10, 5, 10]);
}

/// A profile of version 2, with one tally and one best.
fn old_profile([won, lost]: [u32; 2], best_game: u64) -> Value {
    let fixture = include_str!("../../../tests/fixtures/v2/profile-with-matches.json");
    let mut profile = serde_json::from_str::<Value>(fixture).unwrap()["data"].take();
    let record = |setup, games, best, best_game, matches| {
        json!({
            "setup": setup, "games": games, "best": best, "best_ms": null, "best_game": best_game,
            "splits": [], "on_the_day": false, "matches": matches,
        })
    };
    profile["records"] = json!([
        record(MATCH, won + lost, 0, None, json!({ "won": won, "lost": lost })),
        record("size=8x8", 1, 1, Some(best_game), json!({ "won": 0, "lost": 0 })),
    ]);
    profile
}

fn old_export(tally: [u32; 2], best_game: u64) -> String {
    let data = json!({ "profile": old_profile(tally, best_game), "shelf": { "replays": [] } });
    json!({ "format": "snake.export", "version": 2, "data": data }).to_string()
}

#[test]
fn old_files_add_their_tallies_once_and_not_at_all_if_they_are_this_browser_s_own() {
    let world = World::default();
    let stored = json!({ "format": PROFILE, "version": 2, "data": old_profile([5, 2], 11) });
    world.store(PROFILE, &stored.to_string());
    // The best by which its own files are known is beaten.
    world.open("size=8").score(2).finish();
    for (tally, best_game, [won, lost]) in [
        ([4, 2], 11, [5, 2]),
        ([3, 4], 22, [8, 6]),
        ([3, 4], 22, [8, 6]),
        ([4, 4], 22, [9, 6]),
        ([1, 1], 33, [10, 7]),
    ] {
        import(&world, &old_export(tally, best_game));
        let store = world.profile_store();
        assert_eq!(store.profile().records.get(MATCH).unwrap().matches(), Matches { won, lost });
    }
}

#[test]
fn unfinished_games_resume_from_a_file_and_are_not_counted_again() {
    let (here, there) = (World::default(), World::default());
    let links = ["size=12", "daily=today", "size=12&seed=3&player=autopilot"];
    let left = links.map(|link| here.open(link).score(2).send(Pause).recording());
    let restarted = here.open("size=9").score(1).send(Pause).recording();
    here.open("size=9").send(Restart);
    assert_eq!(import(&there, &here.profile_store().export()).games, 4);
    for (link, game) in links.into_iter().zip(left) {
        let mut page = there.open(link);
        assert_eq!((page.state(), page.recording()), (State::Paused, game));
        page.score(3).finish();
    }
    assert_eq!(there.open("size=9").take_offer().recording(), restarted);
    assert_eq!(games(&there), 3);
}

#[test]
fn a_file_brings_back_no_game_that_was_ended_or_deleted_here() {
    let (here, there) = (World::default(), World::default());
    ["size=12", "size=13"].into_iter().for_each(|link| _ = here.open(link).score(1).send(Pause));
    let file = here.profile_store().export();
    import(&there, &file);
    for world in [here, there] {
        let mut page = world.open("size=12");
        page.score(2).finish();
        page.session.delete_game(page.unfinished()[0].id).unwrap();
        // Its replay is pushed out, too.
        play(&world, 21);
        assert_eq!((import(&world, &file).deleted, world.open("").unfinished()), (2, vec![]));
    }
}

#[test]
fn a_file_brings_back_a_game_that_was_damaged_here() {
    let world = World::default();
    let game = world.open("size=12").score(1).send(Pause).recording();
    let file = world.profile_store().export();
    let key = world.stored().into_keys().find(|key| key.starts_with("snake.game.")).unwrap();
    world.store(&key, "garbled");
    world.profile_store().set_unreadable_data_aside(1);
    import(&world, &file);
    assert_eq!(world.open("size=12").recording(), game);
}

#[test]
fn a_game_played_on_elsewhere_moves_on_here_unless_it_went_another_way() {
    let (here, there) = (World::default(), World::default());
    let scores = |world: &World| -> Vec<u32> {
        world.profile_store().unfinished().iter().map(|game| game.replay.score).collect()
    };
    here.open("size=12").score(1).send(Pause);
    let early = here.profile_store().export();
    import(&there, &early);
    there.open("").score(2).send(Pause);
    let mut open_here = here.open("");
    open_here.open_file(&there.profile_store().export()).unwrap();
    assert_eq!((open_here.game().score(), import(&there, &early).outdated), (2, 1));

    let aside = open_here.game().heading().turned(1);
    open_here.press(&[aside]).ticks(1).press(&[aside.turned(1)]).ticks(1).send(Pause);
    there.open("").score(4).send(Pause);
    (0..2).for_each(|_| _ = import(&here, &there.profile_store().export()));
    let mut kept = scores(&here);
    kept.sort_unstable();
    assert_eq!(kept, [2, 4]);
}

#[test]
fn a_game_that_a_file_shows_finished_elsewhere_goes_on_here_as_one_game() {
    let (here, there) = (World::default(), World::default());
    here.open("size=12").score(1).send(Pause);
    import(&there, &here.profile_store().export());
    let best = there.open("").score(5).finish().recording();
    import(&here, &there.profile_store().export());
    let mut page = here.open("");
    assert_eq!(page.score(2).send(Pause).unfinished().len(), 1);
    let store = here.profile_store();
    assert_eq!(
        store.replay_list().best_of(&page.stored_records()[0]).unwrap().code,
        best.to_string()
    );
    page.go(Destination::Home);
    assert_eq!(page.game().score(), 2);
}

#[test]
fn a_damaged_entry_is_left_out_and_named_and_all_the_rest_comes_in() {
    let world = World::default();
    let code = world.open("size=12").score(3).finish().recording().to_string();
    let waiting = world.open("size=13").score(1).send(Pause).recording().to_string();
    let good = world.profile_store().export();
    let place = good[..good.find(&code).unwrap()].matches("\"code\"").count();
    let with = |old: &str, new: &str| good.replacen(old, new, 1);
    let (before_game, game) = good.split_at(good.rfind(&waiting).unwrap());
    for (text, cause, counts) in [
        (with(&code, &forge::seal("12", forge::body_of(&code))), ReadError::Newer, (2, 1, 1)),
        (with(&code, &code[..40]), ReadError::BadReplay(place), (2, 1, 1)),
        (with("\"best\":3", "\"best\":-3"), ReadError::Incomplete, (1, 2, 1)),
        (with("size=12x12", "size=99x99"), ReadError::BadSetup(1), (1, 2, 1)),
        (with("\"shelf\"", "\"shelves\""), ReadError::Incomplete, (2, 1, 1)),
        (with("\"theme\"", "\"them\""), ReadError::Incomplete, (2, 2, 1)),
        (format!("{before_game}{}", &game[1..]), ReadError::BadGame(1), (2, 2, 0)),
    ] {
        let there = World::default();
        let report = import(&there, &text);
        assert_eq!(
            (&report.damage[..], (report.records, report.replays, report.games)),
            (&[cause][..], counts)
        );
        assert_eq!(there.profile_store().next_error(), None);
    }
}

#[test]
fn the_report_says_what_came_what_did_not_and_in_both_languages_that_the_language_changed() {
    let mut page = visit("size=12");
    page.score(1)
        .send(Pause)
        .session
        .store_mut()
        .change_preferences(|all| all.language = Language::of("zh-Hans"));
    let (file, there) = (page.session.store_mut().export(), World::default());
    let lines = [
        "导入成功：记录 1 条 · 回放 1 个 · 未完对局 1 局 · 设置",
        "语言已按文件切换，可在“设置”里改回。",
        "The file has changed the language. Settings can change it back.",
    ];
    assert_eq!(in_chinese(import(&there, &file).describe(&words("en"))), lines.join("\n"));
    let again = import(&there, &file.replace("\"stars\"", "").replacen("\"steps\"", "\"step\"", 1));
    let lines = [
        "Imported. Nothing in that file is new here.",
        "Left out, as they cannot be read: 1",
        "That export has a missing field, or one of the wrong type.",
    ];
    assert_eq!(again.describe(&words("en")).to_string(), lines.join("\n"));
}

#[test]
fn the_report_of_an_older_file_says_that_its_games_cannot_be_continued() {
    let report = import(&World::default(), include_str!("../../../tests/fixtures/v2/export.json"));
    assert!(
        report.describe(&words("en")).to_string().ends_with("can be watched, but not continued.")
    );
}
