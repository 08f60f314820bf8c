//! Watching a replay.

use crate::engine::Direction::{Left, Right, Up};
use crate::play::Command::{Pause, Primary, Restart, Seek, SetRate};
use crate::play::{Notice, Rate, State};
use crate::replay::{CodeError, Recording};

use crate::testing::forge::{self, WALLS_OFF};
use crate::testing::page::{Page, visit};
use crate::testing::shown::Who;

fn shared_game() -> Recording {
    visit("size=12&speed=200").score(3).finish().recording()
}

fn watching() -> Page {
    visit(&format!("#replay={}", shared_game()))
}

#[test]
fn a_replay_plays_by_itself_and_cannot_be_steered() {
    let mut page = watching();
    assert_eq!((page.who(), page.state(), page.game().steps()), (Who::Replay, State::Running, 0));
    page.press(&[Up]).finish();
    assert_eq!(page.game().scene(), shared_game().play().unwrap().scene());
    assert_eq!(page.send(Primary).ticks(1).game().steps(), 1);
}

#[test]
fn a_replay_can_be_paused_sought_and_sped_up() {
    let mut page = watching();
    assert_eq!(page.send(Pause).send(Seek(7)).game().steps(), 7);
    assert_eq!(page.send(Seek(u32::MAX)).state(), State::Ended);
    assert_eq!((page.send(Seek(2)).state(), page.wait()), (State::Paused, None));
    assert_eq!(page.send(SetRate(Rate::Times4)).send(Primary).ticks(1).wait(), Some(50.0));
}

#[test]
fn a_seek_too_long_for_one_go_is_spread_over_ticks() {
    let mut page = visit(&format!("#replay={}", forge::code(&[WALLS_OFF], 0, 2_000_000, &[])));
    assert!(page.send(Pause).send(Seek(1_500_000)).game().steps() < 1_500_000);
    while page.wait().is_some() {
        page.ticks(1);
    }
    assert_eq!((page.state(), page.game().steps()), (State::Paused, 1_500_000));
}

#[test]
fn a_replay_that_breaks_the_rules_is_refused_over_a_default_game() {
    let mut page = visit(&format!("#replay={}", forge::code(&[], 0, 100, &[])));
    assert_eq!(page.notices(), [Notice::from(CodeError::Altered)]);
    assert_eq!((page.who(), page.state()), (Who::Player, State::Ready));
}

#[test]
fn watching_changes_nothing_that_is_stored() {
    let world = visit("").score(1).send(Pause).world.clone();
    let before = world.stored();
    for address in [format!("#replay={}", shared_game()), "size=6&player=autopilot".into()] {
        let mut page = world.open(&address);
        if page.state() == State::Ready {
            page.send(Primary);
        }
        assert!(page.ticks(3).send(Pause).send(Primary).finish().game().score() >= 3);
        page.send(Restart);
        let is_own_game =
            (page.who(), page.state(), page.game().score()) == (Who::Player, State::Paused, 1);
        assert!(if page.who() == Who::Autopilot {
            page.summary().offer.is_some()
        } else {
            is_own_game
        });
        assert_eq!(world.stored(), before);
    }
}

#[test]
fn a_player_can_neither_seek_nor_speed_up_their_own_game() {
    let mut page = visit("size=20");
    page.send(Primary).send(SetRate(Rate::Max)).send(Seek(9)).ticks(1);
    assert_eq!((page.game().steps(), page.wait()), (1, Some(300.0)));
}

#[test]
fn left_and_right_move_a_replay_by_a_step_from_any_state() {
    let mut page = watching();
    assert_eq!(page.ticks(5).press(&[Left]).game().steps(), 4);
    assert_eq!((page.press(&[Left, Left, Right, Up]).game().steps(), page.wait()), (3, None));
    let last = page.send(Primary).finish().game().steps();
    assert_eq!((page.press(&[Left]).game().steps(), page.state()), (last - 1, State::Paused));
}
