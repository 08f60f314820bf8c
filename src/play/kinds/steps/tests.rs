//! Play at `speed=step`, and undo.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::Status;
use crate::play::{Command, State};
use crate::replay::Recording;
use crate::testing::page::{Page, visit};
use crate::testing::players::chase;
use crate::testing::world::World;

const LINK: &str = "?size=8&speed=step";

fn eat_until(page: &mut Page, score: u32) {
    while page.game().score() < score {
        page.press(&[chase(page.game())]);
    }
}

#[test]
fn each_press_but_a_reversal_is_one_step_and_no_timer_runs() {
    let mut page = visit(LINK);
    page.press(&[Right, Right, Left, Up]);
    assert_eq!((page.game().steps(), page.game().heading(), page.wait()), (3, Up, None));
    page.send(Command::Pause).press(&[Up]);
    assert_eq!((page.game().steps(), page.state(), page.wait()), (4, State::Running, None));
}

#[test]
fn undo_takes_back_any_step_a_fatal_one_too() {
    let mut page = visit("?size=8&speed=step&rocks=on&flip=on&seed=3");
    let mut scenes = Vec::new();
    while page.state() != State::Ended {
        scenes.push(page.game().scene().clone());
        page.press(&[if page.game().score() < 4 {
            chase(page.game())
        } else {
            page.game().heading()
        }]);
    }
    while let Some(scene) = scenes.pop() {
        page.send(Command::Undo);
        assert_eq!((page.game().scene(), page.game().status()), (&scene, Status::Playing));
    }
    assert!(!page.send(Command::Undo).can_undo());
}

#[test]
fn a_timed_game_has_no_undo() {
    assert_eq!(visit("?size=8").press(&[Up]).ticks(2).send(Command::Undo).game().steps(), 2);
}

#[test]
fn after_an_undo_a_game_sets_no_best_even_across_a_reload() {
    let world = World::default();
    world.open(LINK).press(&[Up, Up]).send(Command::Undo).send(Command::Pause);
    let mut page = world.open("");
    let best = page.best();
    assert_eq!(page.game().steps(), 1);
    eat_until(&mut page, best + 3);
    page.send(Command::Pause);
    assert_eq!((page.stored_records()[0].best, page.is_spoilt()), (best, true));
    assert_eq!((page.stored_records()[0].games.total(), page.unfinished().len()), (1, 1));
}

#[test]
fn a_best_from_before_the_undo_keeps_its_replay() {
    let mut page = visit(LINK);
    eat_until(&mut page, 2);
    page.send(Command::Undo).send(Command::Undo).send(Command::Pause);
    let store = page.world.profile_store();
    let best = store.replay_list().best_of(&page.stored_records()[0]).unwrap();
    assert_eq!(best.code.parse::<Recording>().unwrap().play().unwrap().score(), 2);
    assert_eq!(page.world.open("").game().score(), 1);
}

#[test]
fn a_game_that_was_lost_and_undone_is_unfinished_again_in_every_tab() {
    let world = World::default();
    let mut page = world.open("?size=8&speed=step&seed=1");
    page.press(&[Down; 3]).send(Command::Pause);
    let mut other = world.open("");
    page.press(&[Down]).send(Command::Undo).send(Command::Undo).send(Command::Pause);
    other.session.catch_up();
    assert_eq!((other.game().steps(), other.unfinished().len()), (2, 1));
}

#[test]
fn each_move_and_each_undo_is_saved_within_a_second() {
    let mut page = visit("?size=30&speed=step&seed=1");
    for turn in [Up, Left, Down, Right].repeat(10) {
        let killed_later = page.press(&[turn]).idle(999.0).world.open("");
        assert_eq!(killed_later.recording(), page.recording());
    }
    assert_eq!(page.send(Command::Undo).idle(999.0).world.open("").game().steps(), 39);
    assert_eq!(page.session.due(), None);
}

#[test]
fn moves_that_never_stop_do_not_put_the_save_off() {
    let mut page = visit("?size=30&speed=step&seed=1");
    for turn in [Up, Left, Down, Right].repeat(10) {
        page.press(&[turn]).idle(100.0);
    }
    assert!(page.world.open("").game().steps() > 30);
}
