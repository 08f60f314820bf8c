//! Documents that releases wrote. If one of these fails, mend the code and not the fixture.

use crate::engine::Map;
use crate::journey::Challenge;
use crate::play::{Destination, Standing, State, standings};
use crate::profile::document::{self, Document};
use crate::profile::export::Export;
use crate::profile::{
    FriendTable, PadSide, Preferences, Profile, ProfileStore, Record, ReplayList, SavedGame, Theme,
    without_pauses,
};
use crate::replay::Recording;
use crate::testing::date;
use crate::testing::world::{GAME, PROFILE, REPLAYS, World};
use crate::text::{Language, Message};

const OWN_KEY: &str = "snake.game.1801396800003";

fn assert_holds_the_frozen_player(store: &ProfileStore) {
    let preferences = Preferences {
        theme: Theme::Dark,
        language: Some(Language::ENGLISH),
        pad: PadSide::Right,
        sound: false,
        vibration: false,
        timer: true,
        setup: "size=12x12&bonus=on".into(),
        ..Preferences::default()
    };
    assert_eq!(store.profile().preferences, preferences);

    let first_id = 1_801_396_800_000;
    let record = |setup: &str, games: u32, best, best_game| Record {
        setup: setup.into(),
        games: games.into(),
        best,
        best_game,
        ..Record::default()
    };
    let records = [
        Record { splits: vec![23_130], ..record("size=12x12&bonus=on", 1, 37, Some(first_id)) },
        record("size=20x20", 1, 0, None),
        Record { on_the_day: true, ..record("daily=2027-01-31", 2, 3, Some(first_id + 2)) },
    ];
    let untimed = |record: &Record| Record {
        best_ms: None,
        first: record.first.filter(|first| first.mark.is_some()),
        games: record.games.total().into(),
        ..record.clone()
    };
    assert_eq!(store.profile().records.iter().map(untimed).collect::<Vec<_>>(), records);

    let replays = store.replay_list().iter().map(|replay| {
        let game = replay.code.parse::<Recording>().unwrap().play().unwrap();
        assert_eq!((game.score(), game.steps()), (replay.score, replay.steps));
        (replay.id - first_id, replay.setup.as_str(), replay.score)
    });
    let expected = [
        (3, "daily=2027-01-31", 2),
        (2, "daily=2027-01-31", 3),
        (1, "size=20x20", 1),
        (0, "size=12x12&bonus=on", 37),
    ];
    assert_eq!(replays.collect::<Vec<_>>(), expected);
}

macro_rules! fixtures {
    ($name:literal) => {
        [
            include_str!(concat!("../../../tests/fixtures/v1/", $name, ".json")),
            include_str!(concat!("../../../tests/fixtures/v2/", $name, ".json")),
            include_str!(concat!("../../../tests/fixtures/v3/", $name, ".json")),
        ]
    };
}

#[test]
fn the_storage_of_each_version_opens_whole_and_stays_so_once_rewritten() {
    for (version, game_key) in [GAME, OWN_KEY, OWN_KEY].into_iter().enumerate() {
        let world = World::default();
        world.store(PROFILE, fixtures!("profile")[version]);
        world.store(REPLAYS, fixtures!("replays")[version]);
        world.store(game_key, fixtures!("game")[version]);
        for _ in 0..2 {
            let mut page = world.open("");
            assert_eq!(page.notices(), []);
            assert_holds_the_frozen_player(page.session.store());
            let game = page.game();
            assert_eq!((page.state(), game.score(), game.steps()), (State::Paused, 2, 27));
            assert_eq!(page.daily().map(|daily| daily.date), Some(date("2027-01-31")));
            assert_eq!(
                page.summary().race.map(|race| race.theirs),
                Some(crate::play::Figure::Score(3))
            );
            page.session.store_mut().flush();
        }
    }
}

#[test]
fn an_export_of_each_version_opens_whole() {
    for export in fixtures!("export") {
        let world = World::default();
        assert_eq!(world.profile_store().import_text(export).unwrap().damage, []);
        assert_holds_the_frozen_player(&world.profile_store());
    }
}

#[test]
fn stored_matches_open_whole() {
    let world = World::default();
    world.store(PROFILE, include_str!("../../../tests/fixtures/v2/profile-with-matches.json"));
    let matches = world.profile_store().profile().records.matches_against(crate::Skill::Hard);
    assert_eq!((matches.won, matches.lost), (2, 3));
}

#[test]
fn a_stored_guide_opens_at_its_pace() {
    let world = World::default();
    world.store(PROFILE, include_str!("../../../tests/fixtures/v2/profile-with-guide.json"));
    let guide = world.profile_store().profile().preferences.guide;
    assert_eq!(guide, Some(crate::profile::GuidedPace::Slow));
}

#[test]
fn stored_and_exported_maps_stars_and_undos_open_whole() {
    let (stored, imported) = (World::default(), World::default());
    stored.store("snake.maps", include_str!("../../../tests/fixtures/v2/maps.json"));
    let export = include_str!("../../../tests/fixtures/v2/export-with-maps.json");
    assert_eq!(imported.profile_store().import_text(export).unwrap().damage, []);
    for world in [&stored, &imported] {
        let mut store = world.profile_store();
        store.refresh_maps();
        let maps: Vec<_> = store.maps().iter().filter_map(|kept| kept.params()?.map).collect();
        assert_eq!(
            maps,
            ["........\n.>...*..\n...##..1\n1..##...".parse::<Map>().unwrap().named("Ring")]
        );
    }
    let store = imported.profile_store();
    assert_eq!(store.profile().records.stars(Challenge::Puzzle(3)), 3);
    assert_eq!(store.replay_list().iter().map(|it| it.undone).collect::<Vec<_>>(), [1, 1]);
}

/// Each is all that a browser held after the same play, with a game of every kind left waiting.
const BROWSERS: [&str; 2] = [
    include_str!("../../../tests/fixtures/v2/browser.json"),
    include_str!("../../../tests/fixtures/v3/browser.json"),
];

fn assert_holds_every_kind(world: &World) {
    let mut page = world.open("?edit");
    let names: Vec<_> =
        page.session.store().maps().iter().map(|it| it.params().unwrap().name()).collect();
    assert_eq!(names, ["Ring", "Rocks"]);
    let mut games = Vec::new();
    for game in page.unfinished() {
        let summary = page.go(Destination::Continue(game.id)).summary();
        let (name, steps) = (game.name.describe(), page.game().steps());
        games.push(format!("{name}: {} in {steps}", summary.scoring.figure()));
    }
    assert_eq!(games, EVERY_KIND);
    let records = &page.session.store().profile().records;
    assert_eq!(records.iter().map(|record| record.games.total()).sum::<u32>(), 10);
    assert_eq!((records.matches_against(crate::Skill::Hard).lost, page.notices()), (1, vec![]));
}

const EVERY_KIND: [&str; 8] = [
    "Daily #38 · Quiet Lanes: 1 in 11",
    "Stage 2 · The old oak: 1 in 12",
    "Arcade · 16×24: 1 in 13",
    "Race · Arcade · 13×13: 1 in 7",
    "Arcade · 12×12: 2 in 9",
    "Classic · 8×8 · Step by step · Seed 1: 0 in 2",
    "Against the computer · 11×11 · 100 ms · Hard: 0–1 in 4",
    "Rocks · 220 ms · Poison: 1 in 9",
];

#[test]
fn a_browser_of_each_version_opens_whole_and_so_does_its_export() {
    for browser in BROWSERS {
        let (world, elsewhere) = (World::of_browser(browser), World::default());
        elsewhere.profile_store().import_text(&world.profile_store().export()).unwrap();
        [World::of_browser(browser), world, elsewhere].iter().for_each(assert_holds_every_kind);
    }
    let world = World::default();
    world.profile_store().import_text(EXPORT_OF_EVERY_KIND).unwrap();
    assert_holds_every_kind(&world);
}

const EXPORT_OF_EVERY_KIND: &str =
    include_str!("../../../tests/fixtures/v3/export-of-every-kind.json");

const BROWSER_WITH_FRIENDS: &str =
    include_str!("../../../tests/fixtures/v3/browser-with-friends.json");
const EXPORT_WITH_FRIENDS: &str =
    include_str!("../../../tests/fixtures/v3/export-with-friends.json");

#[test]
fn friends_and_a_race_with_one_open_whole() {
    let imported = World::default();
    assert_eq!(imported.profile_store().import_text(EXPORT_WITH_FRIENDS).unwrap().damage, []);
    for world in [World::of_browser(BROWSER_WITH_FRIENDS), imported] {
        let mut page = world.open("");
        let rows = standings(&page.session, *page.session.play().plan(), &[]);
        let row = |it: &Standing| {
            format!("{} {} {}", it.name.as_str(), it.best, Message::from(it.first()))
        };
        assert_eq!(
            rows.iter().map(row).collect::<Vec<_>>(),
            ["Zoë 5 First 3", "Ana 4 First 2", "Bo 1 "]
        );
        assert_eq!(page.summary().race.unwrap().headline(), "You beat Ana!");
        assert_eq!((page.daily().unwrap().was_watched_first, page.notices()), (true, vec![]));
    }
}

#[test]
fn an_arenas_best_and_its_unfinished_game_open_whole() {
    let (world, export) =
        (World::default(), include_str!("../../../tests/fixtures/v3/export-with-arena.json"));
    assert_eq!(world.profile_store().import_text(export).unwrap().damage, []);
    let page = world.open("?arena");
    assert_eq!(
        (page.state(), page.game().score(), page.game().elapsed_ms()),
        (State::Paused, 13, 10_080)
    );
    assert_eq!(page.stored_records()[0].best, 125);
}

/// If this fails, a stored type has changed: raise the version, and freeze new fixtures for here.
#[test]
fn todays_types_are_written_as_the_latest_version() {
    fn assert_rewritten<T: Document>([.., latest]: [&str; 3]) {
        let read = without_pauses(async |pauses| document::read::<T>(latest, pauses).await);
        assert_eq!(document::write(&read.unwrap().0), latest.trim_end());
    }
    assert_rewritten::<Profile>(fixtures!("profile"));
    assert_rewritten::<Profile>(
        [include_str!("../../../tests/fixtures/v3/profile-with-hat.json"); 3],
    );
    assert_rewritten::<Profile>(
        [include_str!("../../../tests/fixtures/v3/profile-with-keys.json"); 3],
    );
    assert_rewritten::<ReplayList>(fixtures!("replays"));
    assert_rewritten::<Option<SavedGame>>(fixtures!("game"));
    assert_rewritten::<Export>(fixtures!("export"));
    assert_rewritten::<Export>([EXPORT_OF_EVERY_KIND; 3]);
    assert_rewritten::<Export>([EXPORT_WITH_FRIENDS; 3]);
    let stored = World::of_browser(BROWSER_WITH_FRIENDS).stored();
    assert_rewritten::<FriendTable>([&stored["snake.friends.daily=2027-01-31"]; 3]);
}
