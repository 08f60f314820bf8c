//! Which unfinished games are kept.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::{Role, Size};
use crate::link::Choice;
use crate::play::Command::{Pause, Primary, Restart};
use crate::play::{Destination, Offer, State};
use crate::testing::page::{Page, visit};
use crate::testing::players::head_for;
use crate::testing::world::World;

fn listed(world: &World) -> Vec<String> {
    let describe = |game: &Offer| game.describe().to_string();
    world.open("size=5").unfinished().iter().map(describe).collect()
}

/// A game of so many steps on a board of its own.
fn play(world: &World, side: u32, steps: u32) -> Page {
    let mut page = world.open(&format!("size={side}&walls=off"));
    page.send(Primary).ticks(steps);
    page
}

fn steps_kept(world: &World) -> Vec<u32> {
    world.profile_store().unfinished().iter().map(|game| game.replay.steps).collect()
}

#[test]
fn each_setup_seed_daily_and_race_keeps_its_own_game() {
    let world = World::default();
    let race = |score| format!("#race={}", visit("size=12&seed=5").score(score).recording());
    let links = ["size=12", "size=12&seed=5", "size=fit", "daily=today", "daily=2027-01-01"];
    let links: Vec<String> = links.map(Into::into).into_iter().chain([race(1), race(2)]).collect();
    let games: Vec<_> =
        links.iter().map(|link| world.open(link).score(2).send(Pause).recording()).collect();
    let names = [
        "Race · Arcade · 12×12",
        "Race · Arcade · 12×12",
        "Daily #8 · Fruity Prairie",
        "Daily #38 · Quiet Lanes",
        "Arcade · 16×24",
        "Arcade · 12×12 · Seed 5",
        "Arcade · 12×12",
    ];
    assert_eq!(listed(&world), names.map(|name| format!("{name} · Score 2")));
    for (link, game) in links.iter().zip(games) {
        assert_eq!(world.open(link).recording(), game, "{link}");
        assert_eq!(world.open("").recording(), game, "{link}");
    }
}

#[test]
fn no_game_is_pushed_out_by_others_however_many_and_however_long() {
    let world = World::default();
    let steps = [5, 6, 7, 8, 9, 10, 11, 12, 1, 13, 2, 14];
    for (side, steps) in (10..).zip(steps) {
        play(&world, side, steps).send(Pause);
    }
    assert!(steps_kept(&world).into_iter().rev().eq(steps));
}

#[test]
fn a_deleted_game_leaves_the_screen_and_keeps_its_best_and_undo_brings_it_back() {
    let mut page = visit("size=12");
    let game = page.score(2).recording();
    let deleted = page.session.delete_game(page.unfinished()[0].id).unwrap();
    assert_eq!((page.state(), page.best(), listed(&page.world)), (State::Ready, 2, vec![]));
    page.session.store_mut().undelete_game(deleted);
    assert_eq!(page.world.open("").recording(), game);
}

#[test]
fn after_a_restart_the_old_game_is_on_offer_until_the_new_one_scores() {
    type Pastime = fn(&mut Page) -> &mut Page;
    let pastimes: [Pastime; 4] = [
        |page| page,
        |page| page.send(Primary).ticks(2),
        |page| page.send(Primary).ticks(2).send(Pause).send(Restart),
        |page| page.send(Primary).finish(),
    ];
    for (pastime, address) in pastimes.into_iter().flat_map(|p| [(p, ""), (p, "size=30")]) {
        let mut page = visit("size=30");
        let old = page.score(2).send(Pause).recording();
        assert_eq!(pastime(page.send(Restart)).game().score(), 0);
        let mut reloaded = page.world.open(address);
        assert_eq!((reloaded.game().score(), reloaded.game().setup()), (0, old.setup()));
        assert_eq!(reloaded.take_offer().recording(), old);
        assert_eq!(listed(&page.world), ["Arcade · 30×30 · Score 2"]);
    }
    let mut page = visit("size=30");
    assert_eq!(page.score(2).send(Pause).send(Restart).score(1).send(Pause).summary().offer, None);
    assert_eq!(listed(&page.world), ["Arcade · 30×30 · Score 1"]);
}

#[test]
fn every_way_of_asking_for_a_setup_brings_its_waiting_game_back() {
    let friend = format!("#replay={}", visit("size=9").score(1).finish().recording());
    let world = World::default();
    let game = world.open("").score(4).send(Pause).recording();
    let mut from_menu = world.open("size=13");
    from_menu.score(1).go(Destination::Chosen(Choice::first_visit()));
    let mut after_replay = world.open(&friend);
    after_replay.finish().send(Restart);
    let mut after_link = world.open("size=14");
    after_link.score(1).finish().go(Destination::Chosen(Choice::default()));
    after_link.go(Destination::Chosen(Choice::first_visit()));
    for page in [from_menu, after_replay, after_link, world.open("")] {
        assert_eq!((page.state(), page.recording()), (State::Paused, game.clone()));
    }
}

#[test]
fn two_tabs_games_on_one_setup_both_stay() {
    let world = World::default();
    let [mut better, mut worse] = ["size=20"; 2].map(|address| world.open(address));
    better.score(4).send(Pause);
    worse.score(1).send(Pause);
    world.open("size=nonsense").score(2).send(Pause);
    assert_eq!(listed(&world), [2, 1, 4].map(|score| format!("Arcade · Score {score}")));
}

#[test]
fn a_game_that_poison_has_taken_back_to_nothing_has_still_got_somewhere() {
    let mut page = visit("size=15&poison=on&seed=1");
    page.score(1);
    while page.game().score() > 0 {
        let poison = page.game().scene().cells_of(Role::Harmful).next().unwrap();
        page.press(&[head_for(page.game(), poison)]).ticks(1);
    }
    let old = page.send(Pause).recording();
    page.send(Restart);
    for turn in [Up, Left, Down, Right].repeat(old.steps() as usize) {
        page.press(&[turn]).ticks(1);
    }
    assert_eq!(page.send(Pause).send(Restart).take_offer().recording(), old);
}

#[test]
fn a_best_outlives_its_game_while_the_profile_cannot_be_written() {
    let mut page = visit("");
    let world = page.score(3).world.clone();
    world.quota.set(Some(world.used() + 20));
    let reloaded = page.finish().world.open("");
    assert_eq!((reloaded.state(), reloaded.best()), (State::Ready, 3));
}

#[test]
fn a_restart_offers_the_old_game_even_once_the_phone_or_the_day_has_turned() {
    for link in ["size=fit", "daily=today"] {
        let mut page = visit(link);
        let old = page.score(1).send(Pause).recording();
        page.world.screen.set(Some(Size::square(30)));
        page.world.days.set(1);
        assert_eq!(page.send(Restart).take_offer().recording(), old);
    }
}
