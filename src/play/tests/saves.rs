//! The game in progress, across reloads and links.

use crate::engine::Size;
use crate::link::{LinkError, Plan};
use crate::play::Command::{Pause, Restart, Toggle};
use crate::play::{Destination, Notice, Phase};
use crate::profile::StorageError;
use crate::replay::Recording;

use crate::testing::page::{Page, visit};
use crate::testing::world::{GAME, World};
use crate::testing::{forge, setup};

/// A browser with an unfinished game in it, whose fresh seed was 0.
fn left_paused(address: &str) -> (World, Recording) {
    let mut page = visit(address);
    page.score(3).ticks(1).send(Pause);
    (page.world.clone(), page.recording())
}

#[track_caller]
fn assert_restored(page: &Page, recording: &Recording) {
    assert_eq!((page.phase(), &page.recording()), (Phase::Paused, recording));
    assert!(!page.summary().can_continue);
}

#[track_caller]
fn assert_offered(page: &Page) {
    assert_eq!((page.phase(), page.summary().can_continue), (Phase::Ready, true));
}

#[test]
fn a_reload_brings_the_game_back_paused_exactly_where_it_was() {
    let mut page = visit("size=16&bonus=on&rocks=on&portals=on&start=random");
    page.score(5).send(Pause);
    let mut reloaded = page.world.open("");
    assert_restored(&reloaded, &page.recording());
    assert_eq!(reloaded.game().scene(), page.game().scene());
    assert_eq!(reloaded.summary(), page.summary());
    assert_eq!(reloaded.send(Toggle).wait(), Some(400.0));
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
        page.session.go(&Destination::Continue).unwrap();
        assert_restored(&page, &recording);
    }
}

#[test]
fn the_saved_game_is_replaced_only_on_the_first_step_of_another() {
    let (world, recording) = left_paused("size=12");
    let mut page = world.open("size=13");
    page.send(Toggle).send(Pause).send(Restart).send(Toggle);
    assert_restored(&world.open(""), &recording);
    assert!(!page.ticks(1).summary().can_continue);
    assert_restored(&world.open(""), &page.recording());
}

#[test]
fn continuing_takes_the_game_as_another_tab_has_since_left_it() {
    let (world, _) = left_paused("size=12");
    let mut waiting = world.open("size=13");
    let latest = world.open("").score(5).send(Pause).recording();
    waiting.session.go(&Destination::Continue).unwrap();
    assert_restored(&waiting, &latest);
}

#[test]
fn a_game_that_has_ended_does_not_come_back() {
    let page = visit("size=12").score(1).finish().world.open("");
    assert_eq!((page.phase(), page.summary().can_continue), (Phase::Ready, false));
}

#[test]
fn a_restart_by_mistake_can_be_undone_and_the_game_is_then_saved_again() {
    let (world, recording) = left_paused("");
    let mut page = world.open("");
    assert_offered(page.send(Restart));
    assert_eq!(world.open("").phase(), Phase::Ready);
    page.session.go(&Destination::Continue).unwrap();
    assert_restored(&page, &recording);
    assert_restored(&world.open(""), &recording);
}

#[test]
fn a_saved_game_that_cannot_be_played_is_reported_and_never_overwritten() {
    for (code, error) in [
        (forge::code(&[], 0, 100, &[]), StorageError::Unreadable),
        (forge::code(&[(forge::unknown_param(), 1)], 0, 1, &[]), StorageError::Newer),
    ] {
        let (world, recording) = left_paused("");
        let text = world.stored()[GAME].replace(&recording.to_string(), &code);
        world.store(GAME, &text);
        let mut page = world.open("");
        assert_eq!(page.score(1).finish().notices(), [Notice::Storage(error)]);
        assert_eq!(world.stored()[GAME], text);
    }
}

#[test]
fn the_menu_remembers_its_setup_and_a_link_neither_uses_nor_changes_it() {
    let mut page = visit("");
    page.session
        .go(&Destination::Chosen(Plan::from_stored("size=12&walls=off&seed=4").unwrap()))
        .unwrap();
    assert_eq!(page.world.open("speed=fast").game().setup(), setup("speed=fast"));
    let home = page.world.open("");
    assert_eq!(home.game().setup(), setup("size=12&walls=off"));
    assert!(!home.summary().has_chosen_seed);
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
    for (address, seeds) in [("seed=77", (77, 77)), ("", (0, 1))] {
        let mut page = visit(address);
        let first = page.send(Toggle).finish().recording().seed();
        assert_eq!((first, page.send(Toggle).recording().seed()), seeds);
    }
}

#[test]
fn fit_measures_the_screen_for_each_new_game_and_never_during_one() {
    let mut page = visit("size=fit");
    page.score(1).world.screen.set(Some(Size::square(30)));
    assert_eq!(page.send(Pause).world.open("").game().setup(), setup("size=16x24"));
    assert_eq!(page.send(Restart).game().setup(), setup("size=30"));
}
