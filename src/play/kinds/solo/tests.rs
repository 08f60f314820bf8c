//! Presses and the clock. On the default board the head starts at (5, 10), heading right.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::twists::Mode;
use crate::engine::{Direction, GameEvent, Obstacle, Status};
use crate::play::Command::{Correct, Pause, Primary, Restart, StartOver};
use crate::play::{PlayEvent, State};

use crate::testing::page::{Page, visit};

fn running() -> Page {
    let mut page = visit("speed=200&seed=1");
    page.send(Primary);
    page
}

/// The head is against the right edge, and the fatal step has just been held back.
fn in_grace() -> Page {
    let mut page = running();
    page.ticks(15);
    assert_eq!((page.game().steps(), page.game().status()), (14, Status::Playing));
    page
}

fn headings<const N: usize>(page: &mut Page) -> [Direction; N] {
    std::array::from_fn(|_| page.ticks(1).game().heading())
}

#[test]
fn nothing_moves_until_a_press_and_any_direction_starts() {
    for (turn, heading) in [(Up, Up), (Right, Right), (Down, Down), (Left, Right)] {
        let mut page = visit("size=20");
        page.world.pass(5000.0);
        page.session.tick();
        assert_eq!((page.state(), page.wait()), (State::Ready, None));
        assert_eq!(page.press(&[turn]).wait(), Some(300.0));
        assert_eq!(page.game().steps(), 0);
        assert_eq!(headings(&mut page), [heading]);
    }
}

#[test]
fn two_quick_turns_are_taken_on_two_steps() {
    assert_eq!(headings(running().press(&[Up, Left])), [Up, Left, Left]);
}

#[test]
fn three_turns_wait_at_most() {
    assert_eq!(headings(running().press(&[Up, Right, Up, Left, Down])), [Up, Right, Up, Up, Up]);
}

#[test]
fn a_repeat_or_reversal_of_the_last_queued_turn_is_ignored() {
    assert_eq!(headings(running().press(&[Right, Left, Up, Up, Down, Left])), [Up, Left, Left]);
}

#[test]
fn a_snake_of_length_one_can_be_steered_backwards() {
    assert_eq!(headings(visit("length=1").press(&[Left, Right])), [Left, Right]);
}

#[test]
fn drumming_and_early_ticks_leave_the_pace_alone() {
    let mut page = running();
    for _ in 0..19 {
        page.world.pass(10.0);
        page.press(&[Up, Left, Down, Right]).session.tick();
    }
    assert_eq!((page.game().steps(), page.wait()), (0, Some(10.0)));
}

#[test]
fn pausing_stops_the_timer_and_empties_the_queue() {
    let mut page = running();
    assert_eq!(page.press(&[Up]).send(Pause).send(Pause).wait(), None);
    assert_eq!(headings(page.send(Primary)), [Right]);
}

#[test]
fn the_first_step_after_resuming_waits_at_least_400_ms() {
    let mut page = running();
    assert_eq!(page.send(Primary).send(Primary).wait(), Some(400.0));
    assert_eq!(page.ticks(1).wait(), Some(200.0));
    assert_eq!(page.send(Pause).press(&[Up]).wait(), Some(400.0));
    assert_eq!(headings(&mut page), [Up]);
    assert_eq!(visit("speed=900").send(Primary).send(Primary).send(Primary).wait(), Some(900.0));
}

#[test]
fn lateness_does_not_add_up() {
    let mut page = visit("speed=30&walls=off");
    page.send(Primary);
    for _ in 0..200 {
        page.world.pass(page.wait().unwrap() + 4.0);
        page.session.tick();
    }
    assert_eq!((page.game().steps(), page.world.now.get()), (200, 6004.0));
}

#[test]
fn after_a_stall_the_snake_does_not_leap() {
    let mut page = running();
    page.world.pass(5000.0);
    page.session.tick();
    page.session.tick();
    assert_eq!((page.game().steps(), page.wait()), (1, Some(200.0)));
}

#[test]
fn a_new_level_shortens_the_very_next_step() {
    let mut page = visit("size=20");
    assert_eq!(page.score(1).wait(), Some(270.0));
    let meal = [
        GameEvent::Ate(page.game().scene().snake().head().cell),
        GameEvent::FoodCame(page.game().scene().foods[0]),
        GameEvent::Level(2),
    ];
    assert!(page.session.take_events().ends_with(&meal.map(PlayEvent::Game)));
}

#[test]
fn a_fatal_step_comes_100_ms_late() {
    let mut page = in_grace();
    assert_eq!(page.wait(), Some(100.0));
    assert_eq!(page.ticks(1).game().status(), Status::Lost(Obstacle::Edge));
    assert_eq!((page.state(), page.wait()), (State::Ended, None));
    let end = [PlayEvent::Game(GameEvent::Died(Obstacle::Edge)), PlayEvent::State(State::Ended)];
    assert!(page.session.take_events().ends_with(&end));
}

#[test]
fn a_saving_turn_is_taken_at_once_and_the_next_step_is_a_full_delay_later() {
    let mut page = in_grace();
    page.world.pass(60.0);
    page.press(&[Up]);
    assert_eq!((page.game().steps(), page.game().heading(), page.wait()), (15, Up, Some(200.0)));
    assert_eq!(page.game().elapsed_ms(), 15 * 200);
    assert_eq!(page.recording().play().unwrap().scene(), page.game().scene());
}

#[test]
fn the_grace_empties_the_queue_ignores_fatal_presses_and_judges_by_the_last_move() {
    let mut page = running();
    // Up the right edge; then a turn into it, with another queued behind.
    page.ticks(14).press(&[Up]).ticks(1).press(&[Right, Up]).ticks(1);
    assert_eq!(page.press(&[Right, Down, Up]).wait(), Some(100.0));
    assert_eq!(page.game().steps(), 15);
    assert_eq!(page.press(&[Left]).game().steps(), 16);
    assert_eq!(headings(&mut page), [Left]);
}

#[test]
fn a_blocked_peaceful_snake_waits_for_a_turn() {
    let mut page = visit("speed=200&peaceful=on");
    page.send(Primary).ticks(30);
    assert_eq!((page.game().steps(), page.state(), page.wait()), (14, State::Running, Some(200.0)));
    assert_eq!(headings(page.press(&[Down])), [Down]);
}

#[test]
fn presses_are_ignored_for_600_ms_after_the_end() {
    for again in [Primary, Restart] {
        let mut page = in_grace();
        page.ticks(1).world.pass(599.0);
        assert_eq!(page.send(again).state(), State::Ended);
        page.world.pass(1.0);
        assert_eq!(page.press(&Direction::ALL).state(), State::Ended);
        assert_eq!(page.send(again).state(), State::Ready);
    }
}

#[test]
fn restart_works_only_when_stopped_and_gives_a_clean_game() {
    let mut page = visit("size=20");
    assert_eq!(page.score(2).send(Restart).state(), State::Running);
    page.press(&[Up, Left]).send(Pause).send(Restart);
    assert_eq!(
        (page.state(), page.game().score(), page.game().level()),
        (State::Ready, 0, Some(1))
    );
    assert_eq!(headings(page.press(&[Down])), [Down, Down]);
}

#[test]
fn starting_over_works_at_once_in_every_phase() {
    let mut just_ended = in_grace();
    just_ended.ticks(1);
    let mut paused = running();
    paused.ticks(2).send(Pause);
    for mut page in [visit("size=20"), running(), paused, just_ended] {
        let round = page.session.play_number();
        assert_eq!((page.send(StartOver).state(), page.game().steps()), (State::Ready, 0));
        assert_eq!(page.session.play_number(), round + 1);
    }
}

#[test]
fn starting_over_offers_the_game_back_and_rewinds_a_replay() {
    let mut page = visit("size=20");
    let recording = page.score(2).recording();
    assert_eq!(page.send(StartOver).take_offer().game().score(), 2);
    page.go(crate::play::Destination::Watch(recording.into())).ticks(3).send(StartOver);
    assert_eq!((page.state(), page.game().steps()), (State::Running, 0));
}

#[test]
fn no_arrow_that_starts_a_mode_ends_it_on_the_first_step() {
    for mode in Mode::all().filter(|mode| !mode.params().lineup.is_versus()) {
        for turn in Direction::ALL {
            let mut page = visit(mode.query);
            assert_eq!(page.press(&[turn]).ticks(1).game().steps(), 1, "{} {turn:?}", mode.id);
            assert_eq!(page.state(), State::Running, "{} {turn:?}", mode.id);
        }
    }
}

#[test]
fn a_turn_is_corrected_only_while_it_waits() {
    assert_eq!(headings(running().press(&[Down]).send(Correct(0, Down))), [Up, Up]);
    assert_eq!(headings(running().press(&[Down]).ticks(1).send(Correct(0, Down))), [Down]);
}
