//! What earlier releases wrote. If one of these fails, mend the code and not the fixture.

use snake::engine::{Maze, Param, Random, Setup, Status};
use snake::link::{Date, Plan};
use snake::play::Phase;
use snake::profile::{Keeper, Language, PadSide, Preferences, Record, Theme};
use snake::replay::Recording;

use crate::support::date;
use crate::support::world::{GAME, PROFILE, REPLAYS, World};

const REPLAY_CODES: &str = include_str!("../fixtures/replays.txt");

fn rows<const N: usize>(fixture: &str) -> impl Iterator<Item = [&str; N]> {
    let lines = fixture.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_whitespace().collect::<Vec<_>>().try_into().expect(line))
}

#[test]
fn frozen_replays_end_as_they_always_have() {
    for [name, state, score, steps, length, code] in rows(REPLAY_CODES) {
        let game = code.parse::<Recording>().and_then(|recording| recording.play()).expect(name);
        let ending = match game.status() {
            Status::Playing => "unfinished",
            Status::Won => "won",
            _ => "over",
        };
        let outcome =
            format!("{ending} {} {} {}", game.score(), game.steps(), game.snake().count());
        assert_eq!(outcome, [state, score, steps, length].join(" "), "{name}");
    }
}

#[test]
fn every_parameter_and_maze_has_a_frozen_replay() {
    let settings = |[.., code]: [&str; 6]| *code.parse::<Recording>().unwrap().setup().settings();
    let frozen: Vec<_> = rows(REPLAY_CODES).map(settings).collect();
    for param in Param::ALL {
        assert!(frozen.iter().flat_map(Param::changed).any(|used| used == param), "{param:?}");
    }
    for maze in Maze::ALL {
        assert!(frozen.iter().any(|settings| settings.maze == Some(maze)), "{maze:?}");
    }
}

fn daily_game(day: Date) -> String {
    let plan = Plan::daily(day);
    format!("{} {}", plan.seed.unwrap(), Setup::new(plan.settings).unwrap())
}

#[test]
fn frozen_dailies_are_the_games_they_always_were() {
    for [day, seed, setup] in rows(include_str!("../fixtures/dailies.txt")) {
        assert_eq!(daily_game(date(day)), format!("{seed} {setup}"), "{day}");
    }
}

#[test]
fn no_daily_of_a_whole_year_has_changed() {
    let days = std::iter::successors(Some(date("2026-12-31")), |day| Some(day.previous()));
    let digest =
        days.take(365).fold(0, |sum, day| Random::stream(sum, &daily_game(day), 0).next_u64());
    assert_eq!(digest, 11556551976455178597);
}

fn assert_holds_version_1(keeper: &Keeper) {
    let preferences = Preferences {
        theme: Theme::Dark,
        language: Some(Language::English),
        pad: PadSide::Right,
        sound: false,
        vibration: false,
        timer: true,
        setup: "size=12x12&bonus=on".into(),
    };
    assert_eq!(keeper.profile().preferences, preferences);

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
    assert_eq!(keeper.profile().records, records);

    let replays = keeper.shelf().replays.iter().map(|replay| {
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
    world.store(PROFILE, include_str!("../fixtures/v1/profile.json"));
    world.store(REPLAYS, include_str!("../fixtures/v1/replays.json"));
    world.store(GAME, include_str!("../fixtures/v1/game.json"));
    let mut page = world.open("");
    assert_eq!(page.notices(), []);
    assert_holds_version_1(&page.session.keeper);
    assert_eq!((page.phase(), page.game().score(), page.game().steps()), (Phase::Paused, 2, 27));
    assert_eq!(page.summary().daily.map(|daily| daily.date), Some(date("2027-01-31")));
    assert_eq!(page.summary().race.map(|race| race.ghost_score), Some(3));
}

#[test]
fn a_version_1_export_opens_whole() {
    let world = World::default();
    assert_eq!(world.keeper().import(include_str!("../fixtures/v1/export.json")), Ok(3));
    assert_holds_version_1(&world.keeper());
}
