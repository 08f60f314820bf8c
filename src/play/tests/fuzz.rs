//! Damaged input of every kind: nothing panics or hangs, and whatever is accepted is sound.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::engine::twists::Twist;
use crate::engine::{Setup, Status};
use crate::link::daily_name;
use crate::link::{Choice, Link};
use crate::play::Command::{Pause, Primary, Restart, Seek, SetRate, Steer, Trigger};
use crate::play::{Command, Destination, Host, Notice, Rate, State};
use crate::profile::StorageError;
use crate::replay::{Playback, Recording, Slice};
use crate::testing::checks::pieces_are_sound;
use crate::testing::page::{Page, visit};
use crate::testing::shown::Who;
use crate::testing::words::in_english;
use crate::testing::world::World;
use crate::testing::{any, for_all, forge};
use crate::text::plain;

#[derive(Clone, Copy, Debug)]
enum Action {
    Wait,
    Send(Command),
    Continue,
    Race,
}

/// Everything that a player could do, in any order.
fn actions(most: usize) -> impl Strategy<Value = Vec<Action>> {
    let command = prop_oneof![
        select(&[Primary, Trigger, Pause, Restart][..]),
        any::direction().prop_map(|way| Steer(0, way)),
        (0..99_u32).prop_map(Seek),
        select(&[Rate::Normal, Rate::Times16, Rate::Max][..]).prop_map(SetRate),
    ];
    let action = prop_oneof![
        61 => Just(Action::Wait),
        32 => command.prop_map(Action::Send),
        2 => Just(Action::Continue),
        1 => Just(Action::Race),
    ];
    vec(action, 0..=most)
}

fn exercise(page: &mut Page, actions: &[Action]) {
    for &action in actions {
        match action {
            Action::Send(command) => _ = page.send(command),
            Action::Continue if page.summary().offer.is_some() => {
                page.take_offer();
            }
            Action::Race => page.session.go(&Destination::Race(page.recording().into())).unwrap(),
            _ if page.wait().is_some() => _ = page.ticks(1),
            _ => page.world.pass(300.0),
        }
        assert_eq!(page.state() == State::Running, page.wait().is_some());
    }
    pieces_are_sound(page.game());
    announcement_is_true(page);
}

/// Its sentences are the phase, and then any new rules, or why the game ended and the score.
fn announcement_is_true(page: &Page) {
    let (game, who) = (page.game(), page.who());
    let heading = match (page.state(), who, game.status()) {
        (State::Ready, ..) => "Ready",
        (State::Paused, ..) => "Paused",
        (State::Running, Who::Autopilot, _) => "Autopilot",
        (State::Running, Who::Replay, _) => "Replay",
        (State::Running, ..) => "Playing",
        (State::Ended, Who::Replay, _) => "End of replay",
        (State::Ended, Who::Autopilot, Status::Won) => "A win!",
        (State::Ended, _, Status::Won) => "You won!",
        (State::Ended, ..) => "Game over",
    };
    let said = page.announcement();
    let with_stops = said.replace("! ", "!. ");
    let mut sentences: Vec<&str> = with_stops.split(". ").collect();
    assert_eq!(sentences[0], heading);
    if page.state() == State::Ready {
        let rule = |twist: &Twist| {
            Some(format!("{}: {}", in_english(twist.label), in_english(twist.line?)))
        };
        let rules: Vec<_> = match page.daily() {
            Some(daily) => daily_name::rules(daily.date).iter().map(ToString::to_string).collect(),
            None => game.setup().params().twists.iter().filter_map(rule).collect(),
        };
        if page.daily().is_some() {
            assert_eq!(page.summary().name(), sentences.remove(1));
        }
        let is_race = page.summary().chosen_race().is_some();
        assert_eq!(is_race, sentences.get(1).is_some_and(|it| it.starts_with("Ghost to beat: ")));
        assert!(
            sentences[1 + usize::from(is_race)..].iter().all(|&it| rules
                .iter()
                .any(|rule| rule == it || rule.ends_with(&format!(": {it}")))),
            "{said}"
        );
    } else {
        let place = if game.status() == Status::Playing { 1 } else { 2 };
        assert_eq!(sentences[place], format!("Score {}", game.score()), "{said}");
    }
}

/// A browser with something in every document.
fn used_world() -> World {
    let world = World::default();
    world.open("size=12").score(10).finish();
    world.open("daily=today").score(2).send(Pause).send(Restart).score(1).send(Pause);
    world
}

#[test]
fn a_damaged_code_never_plays_as_another_game() {
    for_all(
        100,
        (any::script(any::setup(16), 120), vec(any::damage(), 100)),
        |(script, damages)| {
            let recording = script.play().recording().clone();
            let code = recording.to_string();
            for damage in damages {
                let read = damage.done_to(&code).parse::<Recording>();
                assert!(read.is_err() || read.as_ref() == Ok(&recording));
            }
        },
    );
}

#[test]
fn a_damaged_code_with_its_checksum_repaired_is_refused_or_plays_by_the_rules() {
    let mut played = 0;
    for_all(
        100,
        (any::script(any::setup(16), 60), vec(any::damage(), 100)),
        |(script, damages)| {
            let code = script.play().recording().to_string();
            for damage in damages {
                let forged = forge::seal("11", &damage.done_to(forge::body_of(&code)));
                if let Ok(playback) =
                    forged.parse().and_then(|it| Playback::open(it, Slice::untimed()))
                {
                    pieces_are_sound(playback.game());
                    assert_eq!(
                        playback.recording().to_string().parse().as_ref(),
                        Ok(playback.recording())
                    );
                    played += 1;
                }
            }
        },
    );
    assert!(played > 200, "only {played} got past the checks");
}

#[test]
fn any_link_opens_its_game_or_names_its_fault_over_the_default_one() {
    let plan = (any::setup(16), prop::bool::weighted(0.25), prop::bool::weighted(0.125)).prop_map(
        |(setup, fit, autopilot)| Choice { params: *setup.params(), fit, autopilot, seed: Some(5) },
    );
    let address = prop_oneof![
        3 => plan.prop_map(|plan| plan.to_string()),
        2 => select(&["daily=2028-02-29", "#replay=11000000"][..]).prop_map(str::to_owned),
    ];
    let (mut opened, mut refused) = (0, 0);
    for_all(1500, (address, any::damage(), actions(40)), |(address, damage, actions)| {
        let address = damage.done_to(&address);
        let mut page = visit(&address);
        match page.notices()[..] {
            [] => {
                let asked = match Link::parse(&address, "", page.world.today()) {
                    Ok(Link::Game(plan)) => plan.setup(|| page.world.screen_holds()).unwrap(),
                    _ => Setup::new(Choice::first_visit().params).unwrap(),
                };
                assert_eq!(page.game().setup(), asked, "{address}");
                opened += u32::from(
                    asked != Setup::default() && *asked.params() != Choice::first_visit().params,
                );
            }
            [Notice::Link(error)] => {
                let message = error.to_string();
                let culprit = message.split(['“', '”']).nth(1).unwrap_or("replay");
                let is_implied = ["length", "max-level"].contains(&culprit);
                assert!(is_implied || plain(&address).contains(culprit), "{address}: {message}");
                assert!(message.contains(culprit), "{message}");
                assert_eq!((page.game().setup(), page.state()), (Setup::default(), State::Ready));
                refused += 1;
            }
            ref others => panic!("{address}: {others:?}"),
        }
        exercise(&mut page, &actions);
    });
    assert!(opened.min(refused) > 300, "{opened} opened, {refused} refused");
}

#[test]
fn damaged_storage_leaves_a_page_that_works_and_is_kept_if_unreadable() {
    let documents = used_world().stored();
    let keys = select(documents.keys().cloned().collect::<Vec<_>>());
    let mut readable = 0;
    let cases = (keys, any::damage(), select(&["", "daily=today"][..]), actions(60));
    for_all(1500, cases, |(key, damage, address, actions)| {
        let (world, damaged) = (World::default(), damage.done_to(&documents[&key]));
        documents.iter().for_each(|(key, text)| world.store(key, text));
        world.store(&key, &damaged);
        let error = world.profile_store().next_error();
        assert_ne!(error, Some(StorageError::Unavailable));
        let mut page = world.open(address);
        assert_eq!(page.notices(), Vec::from_iter(error.map(Notice::Storage)));
        exercise(&mut page, &actions);
        if error == Some(StorageError::Damaged) {
            let set_apart = world.stored().remove(&format!("{key}.damaged"));
            let is_kept = |entries: String| entries.lines().all(|entry| damaged.contains(entry));
            assert!(set_apart.map_or(world.stored()[&key] == damaged, is_kept), "{damaged}");
        } else {
            assert!(error.is_none() || world.stored()[&key] == damaged, "{damaged}");
        }
        readable += u32::from(error.is_none());
    });
    assert!(readable > 20, "only {readable} got past the checks");
}

#[test]
fn a_damaged_export_changes_nothing_or_leaves_data_that_reads_back() {
    let export = used_world().profile_store().export();
    let mut imported = 0;
    for_all(3000, (any::damage(), actions(60)), |(damage, actions)| {
        let mut page = visit("");
        if page.open_file(&damage.done_to(&export)).is_ok() {
            assert_eq!(page.world.profile_store().next_error(), None);
            exercise(&mut page.world.open("daily=today"), &actions);
            imported += 1;
        } else {
            assert!(page.world.stored().is_empty());
        }
    });
    assert!(imported > 20, "only {imported} got past the checks");
}

#[test]
fn whatever_is_pressed_a_paused_game_comes_back() {
    let mut checked = 0;
    for_all(300, (any::setup(16), actions(300)), |(setup, actions)| {
        let mut page = visit(&setup.to_string());
        exercise(&mut page, &actions);
        if page.send(Pause).state() == State::Paused && page.game().steps() > 0 {
            assert_eq!(page.world.open("").recording(), page.recording());
            checked += 1;
        }
    });
    assert!(checked > 100, "only {checked} ended paused");
}
