//! Documents that releases wrote. If one of these fails, mend the code and not the fixture.

use crate::engine::Map;
use crate::journey::Challenge;
use crate::play::Phase;
use crate::profile::document::{self, Document};
use crate::profile::export::Export;
use crate::profile::{
    PadSide, Preferences, Profile, ProfileStore, Record, ReplayList, SavedGame, Theme,
};
use crate::replay::Recording;
use crate::testing::date;
use crate::testing::world::{GAME, PROFILE, REPLAYS, World};
use crate::text::Language;

fn assert_holds_the_frozen_player(store: &ProfileStore) {
    let preferences = Preferences {
        theme: Theme::Dark,
        language: Some(Language::English),
        pad: PadSide::Right,
        sound: false,
        vibration: false,
        timer: true,
        setup: "size=12x12&bonus=on".into(),
        ..Preferences::default()
    };
    assert_eq!(store.profile().preferences, preferences);

    let first_id = 1_801_396_800_000;
    let record = |setup: &str, games, best, best_game| Record {
        setup: setup.into(),
        games,
        best,
        best_game,
        ..Record::default()
    };
    let records = [
        Record { splits: vec![23_130], ..record("size=12x12&bonus=on", 1, 37, Some(first_id)) },
        record("size=20x20", 1, 0, None),
        Record { on_the_day: true, ..record("daily=2027-01-31", 2, 3, Some(first_id + 2)) },
    ];
    let untimed = |record: &Record| Record { best_ms: None, ..record.clone() };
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
        ]
    };
}

#[test]
fn the_storage_of_each_version_opens_whole_and_stays_so_once_rewritten() {
    for (version, game_key) in [GAME, "snake.game.1801396800003"].into_iter().enumerate() {
        let world = World::default();
        world.store(PROFILE, fixtures!("profile")[version]);
        world.store(REPLAYS, fixtures!("replays")[version]);
        world.store(game_key, fixtures!("game")[version]);
        for _ in 0..2 {
            let mut page = world.open("");
            assert_eq!(page.notices(), []);
            assert_holds_the_frozen_player(page.session.store());
            let game = page.game();
            assert_eq!((page.phase(), game.score(), game.steps()), (Phase::Paused, 2, 27));
            assert_eq!(page.summary().daily.map(|daily| daily.date), Some(date("2027-01-31")));
            assert_eq!(page.summary().race.map(|race| race.ghost_score), Some(3));
            page.session.store_mut().flush();
        }
    }
}

#[test]
fn an_export_of_each_version_opens_whole() {
    for export in fixtures!("export") {
        let world = World::default();
        assert_eq!(world.profile_store().import(export), Ok(3));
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
    assert_eq!(imported.profile_store().import(export), Ok(2));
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
    assert_eq!(document::write(&document::read::<Export>(export).unwrap().0), export.trim_end());
}

/// If this fails, a stored type has changed: raise the version, and freeze new fixtures for here.
#[test]
fn todays_types_are_written_as_the_latest_version() {
    fn assert_rewritten<T: Document>([.., latest]: [&str; 2]) {
        assert_eq!(document::write(&document::read::<T>(latest).unwrap().0), latest.trim_end());
    }
    assert_rewritten::<Profile>(fixtures!("profile"));
    assert_rewritten::<ReplayList>(fixtures!("replays"));
    assert_rewritten::<Option<SavedGame>>(fixtures!("game"));
    assert_rewritten::<Export>(fixtures!("export"));
}
