//! Damaged input of every kind: nothing panics or hangs, and whatever is accepted is sound.

use crate::engine::{Direction, Random};
use crate::link::Plan;
use crate::play::Command::{Pause, Restart, Seek, SetRate, Steer, Toggle};
use crate::play::{Destination, Phase, Rate};
use crate::replay::{Playback, Recording};
use crate::text::Language;

use crate::testing::checks::pieces_are_sound;
use crate::testing::forge;
use crate::testing::page::{Page, visit};
use crate::testing::players::{chase, play};
use crate::testing::random_setup;
use crate::testing::world::World;

const SCRAPS: [&str; 24] = [
    "",
    "0",
    "1",
    "9",
    "A",
    "_",
    "AAAAAAAA",
    "-",
    "%",
    "%ff",
    "&",
    "=",
    "×",
    "蛇",
    "\"",
    "\\",
    "\\ud800",
    "{",
    "[",
    ",",
    "null",
    "1e999",
    "4294967295",
    "18446744073709551615",
];

fn mutate(text: &str, random: &mut Random) -> String {
    let mut chars: Vec<char> = text.chars().collect();
    for _ in 0..=random.below(2) {
        let start = usize::from(random.below(chars.len() as u16 + 1));
        let end = chars.len().min(start + random.pick([0, 1, 1, 1, 2, 9]));
        let symbol = char::from(random.pick(*forge::ALPHABET)).to_string();
        let scrap = if random.below(2) == 0 { random.pick(SCRAPS) } else { &symbol };
        chars.splice(start..end, scrap.chars());
    }
    chars.into_iter().collect()
}

/// Does everything that a player could, in any order.
fn exercise(page: &mut Page, random: &mut Random, actions: u32) {
    for _ in 0..actions {
        match random.below(12) {
            0 => _ = page.send(random.pick([Toggle, Toggle, Pause, Restart])),
            1 => _ = page.send(Steer(random.pick(Direction::ALL))),
            2 => _ = page.send(Seek(random.below(99).into())),
            3 => _ = page.send(SetRate(random.pick([Rate::Normal, Rate::Times16, Rate::Max]))),
            4 if random.below(4) == 0 => page.session.go(&Destination::Continue).unwrap(),
            5 if random.below(8) == 0 => {
                page.session.go(&Destination::Race(page.recording(), None)).unwrap()
            }
            _ if page.wait().is_some() => _ = page.ticks(1),
            _ => page.world.pass(300.0),
        }
        assert!(page.phase() != Phase::Running || page.wait().is_some());
    }
    pieces_are_sound(page.game());
    assert!(!page.summary().announcement(Language::English).is_empty());
    for notice in page.notices() {
        assert!(!notice.to_string().contains('{'));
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
    let mut random = Random::new(6);
    for _ in 0..50 {
        let run = play(random_setup(&mut random, 16), random.next_u64(), 60, chase);
        let code = run.recording().to_string();
        for _ in 0..200 {
            let read = mutate(&code, &mut random).parse::<Recording>();
            assert!(read.is_err() || read.as_ref() == Ok(run.recording()));
        }
    }
}

#[test]
fn a_damaged_code_with_its_checksum_repaired_is_refused_or_plays_by_the_rules() {
    let mut random = Random::new(7);
    let mut played = 0;
    for _ in 0..100 {
        let run = play(random_setup(&mut random, 16), random.next_u64(), 30, chase);
        let code = run.recording().to_string();
        for _ in 0..100 {
            let forged = forge::seal("11", &mutate(forge::body_of(&code), &mut random));
            if let Ok(playback) = forged.parse().and_then(Playback::open) {
                pieces_are_sound(playback.game());
                assert_eq!(
                    playback.recording().to_string().parse().as_ref(),
                    Ok(playback.recording())
                );
                played += 1;
            }
        }
    }
    assert!(played > 200, "only {played} got past the checks");
}

#[test]
fn any_link_leaves_a_page_that_works() {
    let mut random = Random::new(8);
    for _ in 0..1500 {
        let params = *random_setup(&mut random, 16).params();
        let (fit, autopilot) = (random.below(4) == 0, random.below(8) == 0);
        let plan = Plan { params, fit, autopilot, seed: Some(5), daily: None }.to_string();
        let address = random.pick([&plan, &plan, &plan, "daily=2028-02-29", "#replay=11000000"]);
        exercise(&mut visit(&mutate(address, &mut random)), &mut random, 20);
    }
}

#[test]
fn damaged_storage_leaves_a_page_that_works_and_is_kept_if_unreadable() {
    let mut random = Random::new(9);
    let documents = used_world().stored();
    let mut readable = 0;
    for (key, text) in documents.iter().cycle().take(1500) {
        let (world, damaged) = (World::default(), mutate(text, &mut random));
        documents.iter().for_each(|(key, text)| world.store(key, text));
        world.store(key, &damaged);
        let is_readable = world.profile_store().next_error().is_none();
        exercise(&mut world.open(random.pick(["", "daily=today"])), &mut random, 30);
        assert!(is_readable || world.stored()[key] == damaged, "{damaged}");
        readable += u32::from(is_readable);
    }
    assert!(readable > 20, "only {readable} got past the checks");
}

#[test]
fn a_damaged_export_changes_nothing_or_leaves_data_that_reads_back() {
    let mut random = Random::new(10);
    let export = used_world().profile_store().export();
    let mut imported = 0;
    for _ in 0..3000 {
        let mut page = visit("");
        if page.session.open_file(&mutate(&export, &mut random)).is_ok() {
            assert_eq!(page.world.profile_store().next_error(), None);
            exercise(&mut page.world.open("daily=today"), &mut random, 30);
            imported += 1;
        } else {
            assert!(page.world.stored().is_empty());
        }
    }
    assert!(imported > 20, "only {imported} got past the checks");
}

#[test]
fn whatever_is_pressed_a_paused_game_comes_back() {
    let mut random = Random::new(11);
    let mut checked = 0;
    for _ in 0..300 {
        let mut page = visit(&random_setup(&mut random, 16).to_string());
        exercise(&mut page, &mut random, 150);
        if page.send(Pause).phase() == Phase::Paused && page.game().steps() > 0 {
            assert_eq!(page.world.open("").recording(), page.recording());
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} ended paused");
}
