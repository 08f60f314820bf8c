//! Work that grows with the input comes in slices of time, or is refused.

use pollster::block_on;

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::{Cell, Map, Mark, Params, Setup, Size};
use crate::link::{Choice, Day, Plan};
use crate::play::Command::{Pause, Primary, Seek, SetRate, Undo};
use crate::play::{Destination, Host, Rate, State};
use crate::profile::{ExportFile, Origin, Pauses, ProfileStore, READ, SavedGame};
use crate::replay::Run;
use crate::testing::page::{Page, visit};
use crate::testing::players::chase;
use crate::testing::world::World;
use crate::testing::{forge, version_1};

const CRATES: &str = "size=48&crates=on&speed=20&seed=1";

fn slow(world: &World, address: &str) -> Page {
    world.is_slow.set(true);
    world.open(address)
}

/// The steps that each tick makes, until the game has so many.
fn strides(page: &mut Page, steps: u32) -> Vec<u32> {
    let stride = || {
        let before = page.game().steps();
        (before < steps).then(|| page.ticks(1).game().steps() - before)
    };
    std::iter::from_fn(stride).collect()
}

#[test]
fn short_of_time_the_autopilot_thinks_over_several_ticks_and_plays_the_same_game() {
    let link = format!("{CRATES}&player=autopilot");
    let [mut quick, mut slow] = [visit(&link), slow(&World::default(), &link)];
    assert!(strides(quick.send(SetRate(Rate::Max)).send(Primary), 400).iter().all(|&it| it == 96));
    assert!(strides(slow.send(SetRate(Rate::Max)).send(Primary), 400).contains(&0));
    assert!(quick.recording().begins_with(&slow.recording()));
}

#[test]
fn short_of_time_a_load_and_a_seek_stop_and_go_on() {
    let mut page = visit("size=30&foods=9&peaceful=on&dark=on&seed=1");
    let game = page.score(60).send(Pause).recording();
    let mut loaded = slow(&page.world, "");
    let mut watched = slow(&page.world, &format!("#replay={game}"));
    watched.send(Pause).send(Seek(game.steps()));
    for page in [&mut loaded, &mut watched] {
        let strides = strides(page, game.steps());
        assert!(strides.len() > 3 && strides.iter().all(|&it| it <= 40), "{strides:?}");
        assert_eq!(page.game().score(), 60);
    }
}

#[test]
fn undo_gives_back_each_earlier_state_with_its_times_and_its_ghost() {
    let setup = "size=14&speed=step&poison=on&bonus=on&peaceful=on&walls=off&seed=2";
    let mut ghost = visit(setup);
    [Up, Left, Down, Right].repeat(40).into_iter().for_each(|turn| _ = ghost.press(&[turn]));
    let mut page = visit(&format!("#race={}", ghost.recording()));
    let state = |page: &Page| {
        let (attempt, scene) =
            (page.session.play().attempt().unwrap(), page.game().scene().clone());
        let ghost = page.session.play().ghost().unwrap().scene().clone();
        (page.recording(), scene, ghost, format!("{:?}", attempt.run.meals()))
    };
    let mut states = Vec::new();
    for (forwards, back) in [(300, 130), (20, 190)] {
        for _ in 0..forwards {
            states.push(state(&page));
            page.press(&[chase(page.game())]);
        }
        (0..back).for_each(|_| assert_eq!(Some(state(page.send(Undo))), states.pop()));
    }
    assert_eq!(page.game().steps(), 0);
}

fn map_with(foods: usize, rules: &str) -> Params {
    let mut map = Map::blank(Size::square(64));
    Size::square(64).cells().take(foods).for_each(|cell: Cell| map.draw(cell, Mark::Food));
    Params::parse(rules).unwrap().on_map(map)
}

#[test]
fn a_twist_that_tends_each_food_is_refused_past_its_limit_by_every_way_in() {
    let told =
        "With these rules, a map can have at most 256 placed foods. Use fewer, or turn off “dark”.";
    let too_many = map_with(257, "dark=on");
    let recording = Run::new(Setup::new(too_many).unwrap(), 1).recording().clone();
    for link in [
        "#map=11000017JAAICC2F1BDf-ABABAkgA-507dc4cb3".into(),
        format!("#map={}", too_many.map_code().unwrap()),
        format!("#replay={recording}"),
        format!("#race={recording}"),
    ] {
        assert_eq!(visit(&link).notices()[0].message(), told);
    }
    let with_three = map_with(201, "dark=on&keys=on&poison=on").map_code().unwrap();
    assert!(
        visit(&format!("#map={with_three}")).notices()[0]
            .message()
            .to_string()
            .contains("at most 200")
    );
    for accepted in [map_with(256, "dark=on"), map_with(1900, "peaceful=on")] {
        let mut page = visit(&format!("#map={}", accepted.map_code().unwrap()));
        assert_eq!((page.notices(), page.state()), (vec![], State::Ready));
        assert_eq!(page.game().foods().count(), usize::from(accepted.placed_foods().unwrap()));
    }
}

#[test]
fn a_waiting_game_past_that_limit_is_refused_when_asked_for_and_not_on_each_visit() {
    let params = map_with(257, "dark=on");
    let (world, plan) = (World::default(), Plan::Choice(Choice::of(params)));
    let mut run = Run::new(Setup::new(params).unwrap(), 1);
    run.step(None);
    let origin = Origin::new(plan, run.game().setup(), Day(world.today()));
    world.profile_store().keep_game(SavedGame::new(7, 1, &origin, &run), &[]);
    let mut page = world.open("");
    assert_eq!((page.notices(), page.state()), (vec![], State::Ready));
    assert!(page.session.go(&Destination::Continue(7)).unwrap_err().to_string().contains("256"));
    assert_eq!(page.unfinished().len(), 1);
}

#[test]
fn a_race_is_left_out_of_the_address_once_its_code_is_too_long_for_it() {
    for (steps, is_shown) in [(1000, true), (1_001_000, false)] {
        let turns: Vec<_> = (0..steps).map(|step| (0, [Up, Left, Down, Right][step % 4])).collect();
        let code = forge::code(&[], 1, steps as u64, &turns);
        let mut page = visit(&format!("#replay={code}"));
        page.go(Destination::Race(page.recording().into()));
        assert!(page.session.play().ghost().is_some());
        let address = if is_shown {
            format!("#race={}", forge::seal("21", forge::body_of(&code)))
        } else {
            String::new()
        };
        assert!(page.session.new_address() == Some(address));
    }
}

#[test]
fn short_of_time_storage_and_a_file_are_read_with_pauses_and_to_the_same_end() {
    thread_local!(static PAUSES: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    let world = World::default();
    let record = |speed| version_1::record(&format!("size=9x9&speed={speed}"), 5, Some(1));
    version_1::write_profile(&world, &(100..500).map(record).collect::<Vec<_>>());
    (100..150).for_each(|speed| _ = world.open(&format!("speed={speed}")).score(1));
    let export = world.profile_store().export();
    for (is_slow, least, most) in [(false, 0, 0), (true, 11, 20)] {
        world.is_slow.set(is_slow);
        let count = || Box::pin(async { PAUSES.set(PAUSES.get() + 1) }) as _;
        let mut pauses = Pauses::new(world.stopwatch(), count);
        let mut store = ProfileStore::new(Box::new(world.clone()), 1);
        store.learn_to_read(READ);
        block_on(store.refresh_in_turns(&mut pauses));
        assert!((least..=most).contains(&PAUSES.take()));
        assert_eq!(store.export(), export);
        let file = block_on(ExportFile::read(&export, &mut pauses)).unwrap();
        assert!((least..=most).contains(&PAUSES.take()));
        let report = World::default().profile_store().import(file).unwrap();
        assert_eq!((report.records, report.games), (450, 50));
    }
}
