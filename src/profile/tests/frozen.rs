//! Documents that releases wrote. If one of these fails, mend the code and not the fixture.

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

fn assert_holds_version_1(store: &ProfileStore) {
    let preferences = Preferences {
        theme: Theme::Dark,
        language: Some(Language::English),
        pad: PadSide::Right,
        sound: false,
        vibration: false,
        timer: true,
        setup: "size=12x12&bonus=on".into(),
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
    assert_eq!(store.profile().records, records);

    let replays = store.replay_list().replays.iter().map(|replay| {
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

#[test]
fn version_1_storage_opens_whole() {
    let world = World::default();
    world.store(PROFILE, include_str!("../../../tests/fixtures/v1/profile.json"));
    world.store(REPLAYS, include_str!("../../../tests/fixtures/v1/replays.json"));
    world.store(GAME, include_str!("../../../tests/fixtures/v1/game.json"));
    let mut page = world.open("");
    assert_eq!(page.notices(), []);
    assert_holds_version_1(page.session.store());
    assert_eq!((page.phase(), page.game().score(), page.game().steps()), (Phase::Paused, 2, 27));
    assert_eq!(page.summary().daily.map(|daily| daily.date), Some(date("2027-01-31")));
    assert_eq!(page.summary().race.map(|race| race.ghost_score), Some(3));
}

#[test]
fn a_version_1_export_opens_whole() {
    let world = World::default();
    assert_eq!(
        world.profile_store().import(include_str!("../../../tests/fixtures/v1/export.json")),
        Ok(3)
    );
    assert_holds_version_1(&world.profile_store());
}

/// If this fails, a stored type has changed: raise the version, and freeze new fixtures for here.
#[test]
fn todays_types_are_written_as_the_latest_version() {
    fn assert_rewritten<T: Document>(frozen: &str) {
        assert_eq!(document::write(&document::read::<T>(frozen).unwrap()), frozen.trim_end());
    }
    assert_rewritten::<Profile>(include_str!("../../../tests/fixtures/v1/profile.json"));
    assert_rewritten::<ReplayList>(include_str!("../../../tests/fixtures/v1/replays.json"));
    assert_rewritten::<Option<SavedGame>>(include_str!("../../../tests/fixtures/v1/game.json"));
    assert_rewritten::<Export>(include_str!("../../../tests/fixtures/v1/export.json"));
}
