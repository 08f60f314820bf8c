//! Racing a ghost.

use crate::engine::Game;
use crate::link::SharedRun;
use crate::play::Command::{Pause, Primary, Restart};
use crate::play::{Destination, Figure, State};
use crate::replay::{Recording, Verdict};
use crate::testing::date;
use crate::testing::page::{Page, visit};
use crate::testing::shown::Who;

fn shared_game() -> Recording {
    visit("size=12&speed=200").score(3).finish().recording()
}

fn watching() -> Page {
    visit(&format!("#replay={}", shared_game()))
}

fn ghost_steps(page: &Page) -> Option<u32> {
    page.session.play().ghost().map(Game::steps)
}

#[test]
fn leaving_a_game_taken_over_or_a_race_leads_to_the_players_own_for_good() {
    for excursion in ["size=12&player=autopilot".into(), format!("#race={}", shared_game())] {
        let mut own = visit("");
        let mut page = own.score(1).send(Pause).world.open(&excursion);
        assert_eq!(page.score(2).go(Destination::OwnGame).recording(), own.recording());
        assert_eq!(own.world.open("").recording(), own.recording());

        let mut page = visit(&excursion);
        for page in [&page.score(2).go(Destination::OwnGame).world.open(""), &page] {
            assert_eq!(
                (page.state(), page.who(), page.summary().race),
                (State::Ready, Who::Player, None)
            );
        }
    }
}

#[test]
fn a_race_is_on_the_same_setup_and_seed_and_says_who_won() {
    let (mut page, shared) = (watching(), shared_game());
    page.session.go(&Destination::Race(shared.clone().into())).unwrap();
    assert_eq!(
        (page.recording().setup(), page.recording().seed()),
        (shared.setup(), shared.seed())
    );
    assert_eq!(page.score(2).summary().race.unwrap().lead_ms, Some(0));
    assert_eq!(ghost_steps(&page), Some(page.game().steps()));
    assert_eq!(page.score(6).finish().summary().race.unwrap().verdict, Verdict::Won);
    assert_eq!(page.stored_records()[0].best, 0);
}

#[test]
fn a_race_survives_a_reload() {
    let mut page = visit("");
    page.session.go(&Destination::Race(shared_game().into())).unwrap();
    let reloaded = page.score(2).send(Pause).world.open("");
    assert_eq!(ghost_steps(&reloaded), Some(page.game().steps()));
    assert_eq!(reloaded.summary().race, page.summary().race);
}

#[test]
fn racing_again_puts_the_ghost_back_at_the_start() {
    let mut page = visit("");
    page.session.go(&Destination::Race(shared_game().into())).unwrap();
    assert_eq!(ghost_steps(page.score(2).finish().send(Primary)), Some(0));
    assert_eq!(ghost_steps(page.send(Primary).ticks(2)), Some(2));
}

#[test]
fn a_retry_of_the_daily_races_the_days_best() {
    let mut page = visit("daily=today");
    assert_eq!(page.summary().race, None);
    for (score, best) in [(2, 2), (1, 2), (3, 3)] {
        page.score(score).send(Pause).send(Restart);
        assert_eq!(page.summary().race.map(|race| race.theirs), Some(Figure::Score(best)));
    }
}

#[test]
fn racing_a_shared_run_of_todays_daily_is_an_attempt_at_it() {
    let mut page = visit("");
    page.session.go(&Destination::Race(visit("daily=today").score(2).recording().into())).unwrap();
    let daily = page.score(1).daily().unwrap();
    assert_eq!((daily.best, daily.attempts, daily.streak), (1, 1, 1));
}

#[test]
fn a_race_is_in_the_address_so_a_reload_restores_it_before_and_after_its_first_step() {
    for (link, date) in [("size=12", None), ("daily=2026-05-05", Some(date("2026-05-05")))] {
        let mut page = visit("");
        page.go(Destination::Race(SharedRun {
            daily: date,
            ..visit(link).score(3).recording().into()
        }));
        let address = page.session.new_address().unwrap();
        assert_eq!(page.world.open(&address).summary(), page.summary());
        assert_eq!(page.score(1).send(Pause).world.open(&address).summary(), page.summary());
    }
}

#[test]
fn racing_a_friends_daily_again_keeps_their_ghost() {
    let mut page = visit("");
    page.go(Destination::Race(visit("daily=today").score(2).recording().into()));
    page.score(4).send(Pause).send(Restart);
    for page in [&page.world.open(""), &page] {
        assert_eq!(page.summary().race.unwrap().theirs, Figure::Score(2));
    }
}

#[test]
fn back_to_my_game_from_a_replay_passes_over_its_race() {
    let (mut own, link) = (visit(""), format!("#replay={}", shared_game()));
    let world = own.score(1).send(Pause).world.clone();
    world.open(&link).go(Destination::Race(shared_game().into())).score(1).send(Pause);
    assert_eq!(world.open(&link).go(Destination::OwnGame).recording(), own.recording());
}
