//! The game in progress, across reloads and links.

use crate::engine::Size;
use crate::link::LinkError;
use crate::play::Command::{Pause, Primary, Restart};
use crate::play::{Destination, Notice, State};
use crate::profile::StorageError;
use crate::replay::{MAX_STEPS, Recording};

use crate::testing::page::{Page, visit};
use crate::testing::world::World;
use crate::testing::{choice, forge, setup, version_1};

/// A browser with an unfinished game in it, whose fresh seed was 0.
fn left_paused(address: &str) -> (World, Recording) {
    let mut page = visit(address);
    page.score(3).ticks(1).send(Pause);
    (page.world.clone(), page.recording())
}

#[track_caller]
fn assert_restored(page: &Page, recording: &Recording) {
    assert_eq!((page.state(), &page.recording()), (State::Paused, recording));
    assert!(page.summary().offer.is_none());
}

#[track_caller]
fn assert_offered(page: &Page) {
    assert_eq!((page.state(), page.summary().offer.is_some()), (State::Ready, true));
}

#[test]
fn a_reload_brings_the_game_back_paused_exactly_where_it_was() {
    let mut page = visit("size=16&bonus=on&rocks=on&portals=on&start=random");
    page.score(5).send(Pause);
    let mut reloaded = page.world.open("");
    assert_restored(&reloaded, &page.recording());
    assert_eq!(reloaded.game().scene(), page.game().scene());
    assert_eq!(reloaded.summary(), page.summary());
    assert_eq!(reloaded.send(Primary).wait(), Some(400.0));
}

#[test]
fn a_page_killed_without_warning_loses_only_the_steps_since_the_last_food() {
    let mut page = visit("");
    let at_last_food = page.score(2).recording();
    assert_restored(&page.ticks(1).world.open(""), &at_last_food);
}

#[test]
fn a_link_that_matches_the_saved_setup_and_seed_brings_it_back() {
    let (world, recording) = left_paused("size=16x24");
    for address in ["SIZE=16x24&walls=on", "size=16x24&seed=0", "size=fit", "utm_source=x"] {
        assert_restored(&world.open(address), &recording);
    }
}

#[test]
fn any_other_link_opens_ready_and_offers_the_saved_game() {
    let (world, recording) = left_paused("size=12");
    for address in
        ["size=13", "size=12&seed=9", "daily=today", "size=12&player=autopilot", "size=0"]
    {
        let mut page = world.open(address);
        assert_offered(&page);
        page.take_offer();
        assert_restored(&page, &recording);
    }
}

#[test]
fn continuing_takes_the_game_as_another_tab_has_since_left_it() {
    let (world, _) = left_paused("size=12");
    let mut waiting = world.open("size=13");
    let latest = world.open("").score(5).send(Pause).recording();
    waiting.take_offer();
    assert_restored(&waiting, &latest);
}

#[test]
fn a_game_that_has_ended_does_not_come_back() {
    let page = visit("size=12").score(1).finish().world.open("");
    assert_eq!((page.state(), page.summary().offer.is_some()), (State::Ready, false));
}

#[test]
fn a_tab_left_behind_catches_up_and_never_rolls_the_save_back() {
    let (world, _) = left_paused("size=12");
    let mut behind = world.open("");
    let latest = world.open("").score(6).send(Pause).recording();
    assert_restored(behind.send(Primary), &latest);
    assert_restored(&behind.send(Primary).send(Pause).world.open(""), &latest);
}

#[test]
fn a_game_that_has_ended_in_one_tab_has_ended_in_all() {
    type Return = fn(&mut Page);
    let returns: [(bool, Return); 3] = [
        (false, |page| _ = page.session.catch_up()),
        (false, |page| _ = page.send(Primary)),
        (true, |page| _ = page.send(Pause)),
    ];
    for (was_running, come_back) in returns {
        let (world, _) = left_paused("size=12");
        let mut behind = world.open("");
        if was_running {
            behind.send(Primary).ticks(1);
        }
        let end = world.open("").score(8).finish().recording();
        let stored = world.stored();
        come_back(&mut behind);
        assert_eq!((behind.state(), behind.recording()), (State::Ended, end));
        assert_eq!(world.stored(), stored);
    }
}

#[test]
fn a_game_that_another_tab_has_deleted_or_replaced_does_not_go_on() {
    type Removal = fn(&mut Page);
    let removals: [Removal; 2] = [
        |page| _ = page.session.delete_game(page.unfinished()[0].id),
        |page| _ = page.send(Restart).score(1).finish(),
    ];
    for remove in removals {
        let (world, _) = left_paused("size=12");
        let mut behind = world.open("");
        remove(&mut world.open(""));
        assert_eq!((behind.send(Primary).state(), behind.unfinished()), (State::Ready, vec![]));
    }
}

#[test]
fn a_saved_game_that_cannot_be_played_is_reported_and_spoils_only_itself() {
    for (code, error) in [
        (forge::code(&[], 0, 100, &[]), StorageError::Unreadable),
        ("garbled".into(), StorageError::Unreadable),
        (forge::code(&[(forge::unknown_param(), 1)], 0, 1, &[]), StorageError::Newer),
    ] {
        let (world, sound) = left_paused("size=12");
        let spoilt = world.open("size=13").score(1).recording().to_string();
        let (key, text) = world.stored().into_iter().find(|(_, t)| t.contains(&spoilt)).unwrap();
        let text = text.replace(&spoilt, &code);
        world.store(&key, &text);
        let mut page = world.open("");
        assert_restored(&page, &sound);
        assert_eq!(page.score(4).finish().notices(), [Notice::Storage(error)]);
        assert_eq!(world.stored()[&key], text);
    }
}

/// A browser whose saved game has gone straight on for so many steps.
fn left_circling(steps: u32) -> (World, Recording) {
    let (world, code) = (World::default(), forge::code(&[forge::WALLS_OFF], 0, steps.into(), &[]));
    let recording = code.parse().unwrap();
    version_1::write_game(&world, 1, "size=20x20&walls=off", &recording);
    (world, recording)
}

#[test]
fn a_very_long_saved_game_loads_in_slices_and_takes_no_press_meanwhile() {
    let (world, recording) = left_circling(1_000_000);
    let mut page = world.open("");
    let mut steps = 0;
    while page.summary().loaded_percent.is_some() {
        assert!((1..=100_000).contains(&(page.game().steps() - steps)));
        steps = page.game().steps();
        assert_eq!(page.send(Primary).state(), State::Paused);
        page.ticks(1);
    }
    assert!(steps > 900_000);
    assert_restored(&page, &recording);
}

#[test]
fn a_game_too_long_to_read_back_is_not_written() {
    let (world, recording) = left_circling(MAX_STEPS);
    let mut page = world.open("");
    while page.wait().is_some() {
        page.ticks(1);
    }
    page.send(Primary).ticks(1).send(Pause);
    assert_eq!(page.notices(), [Notice::Storage(StorageError::GameTooLong)]);
    let mut store = world.profile_store();
    assert_eq!(store.next_error(), None);
    assert_eq!(store.unfinished()[0].replay.code, recording.to_string());
}

#[test]
fn a_setup_chosen_in_the_menu_outranks_an_older_game_until_that_is_continued() {
    let (world, recording) = left_paused("size=12");
    world.open("").go(Destination::Chosen(choice("size=9")));
    let mut page = world.open("");
    assert_eq!(page.game().setup(), setup("size=9"));
    assert_eq!(page.summary().offer.unwrap().describe(), "Arcade · 12×12 · Score 3");
    assert_restored(&page.take_offer().world.open(""), &recording);
}

#[test]
fn the_menu_starts_from_a_links_setup_but_not_its_seed() {
    assert_eq!(visit("size=9&seed=4").session.menu_choice(), choice("size=9"));
}

#[test]
fn the_menu_remembers_its_setup_and_a_link_neither_uses_nor_changes_it() {
    let mut page = visit("");
    page.session.go(&Destination::Chosen(choice("size=12&walls=off&seed=4"))).unwrap();
    assert_eq!(page.world.open("speed=fast").game().setup(), setup("speed=fast"));
    let home = page.world.open("");
    assert_eq!(home.game().setup(), setup("size=12&walls=off"));
    assert!(!home.has_chosen_seed());
}

#[test]
fn a_bad_link_is_reported_once_over_a_playable_default_game() {
    let mut page = visit("size=9&seed=x");
    assert_eq!(page.notices(), [Notice::Link(LinkError::Seed)]);
    assert_eq!(page.score(1).game().setup(), setup(""));
    assert_eq!(page.notices(), []);
}

#[test]
fn playing_again_keeps_a_chosen_seed_and_draws_a_fresh_one_otherwise() {
    for (address, seeds) in [("seed=77", (77, 77)), ("size=20", (0, 1))] {
        let mut page = visit(address);
        let first = page.send(Primary).finish().recording().seed();
        assert_eq!((first, page.send(Primary).recording().seed()), seeds);
    }
}

#[test]
fn fit_measures_the_screen_for_each_new_game_and_never_during_one() {
    let mut page = visit("size=fit");
    page.score(1).world.screen.set(Some(Size::square(30)));
    for address in ["", "size=fit"] {
        assert_eq!(page.send(Pause).world.open(address).game().setup(), setup("size=16x24"));
    }
    assert_eq!(page.send(Restart).game().setup(), setup("size=30"));
}
