//! Watching a replay, racing a ghost, and watching the autopilot.

use crate::engine::Direction::{Left, Right, Up};
use crate::engine::{Game, Status};
use crate::play::Command::{Pause, Restart, Seek, SetRate, Toggle};
use crate::play::{Destination, Notice, Phase, Rate, Summary, Who};
use crate::replay::{CodeError, Recording, Verdict};

use crate::testing::date;
use crate::testing::forge::{self, WALLS_OFF};
use crate::testing::page::{Page, visit};

fn shared_game() -> Recording {
    visit("size=12&speed=200").score(3).finish().recording()
}

fn watching() -> Page {
    visit(&format!("#replay={}", shared_game()))
}

fn ghost_steps(page: &Page) -> Option<u32> {
    page.session.round().ghost().map(Game::steps)
}

#[test]
fn a_replay_plays_by_itself_and_cannot_be_steered() {
    let mut page = watching();
    assert_eq!(
        (page.summary().who, page.phase(), page.game().steps()),
        (Who::Replay, Phase::Running, 0)
    );
    page.press(&[Up]).finish();
    assert_eq!(page.game().scene(), shared_game().play().unwrap().scene());
    assert_eq!(page.send(Toggle).ticks(1).game().steps(), 1);
}

#[test]
fn a_replay_can_be_paused_sought_and_sped_up() {
    let mut page = watching();
    assert_eq!(page.send(Pause).send(Seek(7)).game().steps(), 7);
    assert_eq!(page.send(Seek(u32::MAX)).phase(), Phase::Ended);
    assert_eq!((page.send(Seek(2)).phase(), page.wait()), (Phase::Paused, None));
    assert_eq!(page.send(SetRate(Rate::Times4)).send(Toggle).ticks(1).wait(), Some(50.0));
}

#[test]
fn a_seek_too_long_for_one_go_is_spread_over_ticks() {
    let mut page = visit(&format!("#replay={}", forge::code(&[WALLS_OFF], 0, 2_000_000, &[])));
    assert!(page.send(Pause).send(Seek(1_500_000)).game().steps() < 1_500_000);
    while page.wait().is_some() {
        page.ticks(1);
    }
    assert_eq!((page.phase(), page.game().steps()), (Phase::Paused, 1_500_000));
}

#[test]
fn a_replay_that_breaks_the_rules_is_refused_over_a_default_game() {
    let mut page = visit(&format!("#replay={}", forge::code(&[], 0, 100, &[])));
    assert_eq!(page.notices(), [Notice::from(CodeError::Altered)]);
    assert_eq!((page.summary().who, page.phase()), (Who::Player, Phase::Ready));
}

#[test]
fn watching_changes_nothing_that_is_stored() {
    let world = visit("").score(1).send(Pause).world.clone();
    let before = world.stored();
    for address in [format!("#replay={}", shared_game()), "size=6&player=autopilot".into()] {
        let mut page = world.open(&address);
        if page.phase() == Phase::Ready {
            page.send(Toggle);
        }
        assert!(page.ticks(3).send(Pause).send(Toggle).finish().game().score() >= 3);
        let after = page.send(Restart).summary();
        let is_own_game = (after.who, after.phase, after.score) == (Who::Player, Phase::Paused, 1);
        assert!(if after.who == Who::Autopilot { after.offer.is_some() } else { is_own_game });
        assert_eq!(world.stored(), before);
    }
}

#[test]
fn a_player_can_neither_seek_nor_speed_up_their_own_game() {
    let mut page = visit("size=20");
    page.send(Toggle).send(SetRate(Rate::Max)).send(Seek(9)).ticks(1);
    assert_eq!((page.game().steps(), page.wait()), (1, Some(300.0)));
}

#[test]
fn the_autopilot_at_top_speed_makes_many_steps_a_tick_and_can_be_shared() {
    let mut page = visit("size=8&player=autopilot");
    assert!(page.send(Toggle).send(SetRate(Rate::Max)).ticks(1).game().steps() >= 16);
    assert_eq!(page.finish().recording().play().unwrap().status(), Status::Won);
}

#[test]
fn a_game_taken_over_runs_at_a_human_pace_and_sets_no_records() {
    let mut page = visit("player=autopilot");
    page.send(Toggle).ticks(2).send(SetRate(Rate::Max));
    let heading = page.game().heading();
    assert_eq!(page.press(&[heading]).wait(), Some(400.0));
    assert_eq!((page.summary().who, page.summary().rate), (Who::TakenOver, Rate::Normal));
    let mut reloaded = page.score(2).send(Pause).world.open("");
    assert_eq!(reloaded.score(3).finish().summary().who, Who::TakenOver);
    assert_eq!(reloaded.stored_records(), []);
    assert_eq!(reloaded.world.profile_store().replay_list().iter().count(), 0);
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
            let Summary { phase, who, race, .. } = page.summary();
            assert_eq!((phase, who, race), (Phase::Ready, Who::Player, None));
        }
    }
}

#[test]
fn left_and_right_move_a_replay_by_a_step_from_any_state() {
    let mut page = watching();
    assert_eq!(page.ticks(5).press(&[Left]).game().steps(), 4);
    assert_eq!((page.press(&[Left, Left, Right, Up]).game().steps(), page.wait()), (3, None));
    let last = page.send(Toggle).finish().game().steps();
    assert_eq!((page.press(&[Left]).game().steps(), page.phase()), (last - 1, Phase::Paused));
}

#[test]
fn a_race_is_on_the_same_setup_and_seed_and_says_who_won() {
    let (mut page, shared) = (watching(), shared_game());
    page.session.go(&Destination::Race(shared.clone(), None)).unwrap();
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
    page.session.go(&Destination::Race(shared_game(), None)).unwrap();
    let reloaded = page.score(2).send(Pause).world.open("");
    assert_eq!(ghost_steps(&reloaded), Some(page.game().steps()));
    assert_eq!(reloaded.summary().race, page.summary().race);
}

#[test]
fn racing_again_puts_the_ghost_back_at_the_start() {
    let mut page = visit("");
    page.session.go(&Destination::Race(shared_game(), None)).unwrap();
    assert_eq!(ghost_steps(page.score(2).finish().send(Toggle)), Some(0));
    assert_eq!(ghost_steps(page.send(Toggle).ticks(2)), Some(2));
}

#[test]
fn a_retry_of_the_daily_races_the_days_best() {
    let mut page = visit("daily=today");
    assert_eq!(page.summary().race, None);
    for (score, best) in [(2, 2), (1, 2), (3, 3)] {
        page.score(score).send(Pause).send(Restart);
        assert_eq!(page.summary().race.map(|race| race.ghost_score), Some(best));
    }
}

#[test]
fn racing_a_shared_run_of_todays_daily_is_an_attempt_at_it() {
    let mut page = visit("");
    page.session.go(&Destination::Race(visit("daily=today").score(2).recording(), None)).unwrap();
    let daily = page.score(1).summary().daily.unwrap();
    assert_eq!((daily.best, daily.attempts, daily.streak), (1, 1, 1));
}

#[test]
fn a_race_is_in_the_address_so_a_reload_restores_it_before_and_after_its_first_step() {
    for (link, date) in [("size=12", None), ("daily=2026-05-05", Some(date("2026-05-05")))] {
        let mut page = visit("");
        page.go(Destination::Race(visit(link).score(3).recording(), date));
        let address = page.session.new_address().unwrap();
        assert_eq!(page.world.open(&address).summary(), page.summary());
        assert_eq!(page.score(1).send(Pause).world.open(&address).summary(), page.summary());
    }
}

#[test]
fn racing_a_friends_daily_again_keeps_their_ghost() {
    let mut page = visit("");
    page.go(Destination::Race(visit("daily=today").score(2).recording(), None));
    page.score(4).send(Pause).send(Restart);
    for page in [&page.world.open(""), &page] {
        assert_eq!(page.summary().race.unwrap().ghost_score, 2);
    }
}
