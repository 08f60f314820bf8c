//! What a session reports, and what a screen reader is told of it.

use crate::engine::Direction::Up;
use crate::engine::GameEvent;
use crate::play::Command::{Pause, Primary, Restart, Seek, SetRate};
use crate::play::PlayEvent::{FirstStep, Game, Jumped, NewPlay, State, TakenOver};
use crate::play::State::{Ended, Paused, Running};
use crate::play::{Announcer, Notice, PlayEvent, Rate};
use crate::replay::CodeError;
use crate::testing::forge;
use crate::testing::page::{Page, visit};

fn events(page: &mut Page) -> Vec<PlayEvent> {
    page.session.take_events()
}

#[test]
fn a_game_reports_its_phases_and_its_steps() {
    let mut page = visit("seed=1");
    assert_eq!(events(&mut page), [NewPlay]);
    assert_eq!(events(page.send(Primary)), [State(Running)]);
    assert_eq!(events(page.ticks(1)), [FirstStep, Game(GameEvent::Moved)]);
    assert_eq!(events(page.press(&[Up]).ticks(1)), [Game(GameEvent::Moved)]);
    assert_eq!(events(page.send(Pause).send(Pause)), [State(Paused)]);
    assert_eq!(events(page.send(Restart)), [NewPlay]);
}

#[test]
fn a_replay_reports_what_its_game_did() {
    let of_the_game = |page: &mut Page| {
        events(page).into_iter().filter(|event| matches!(event, Game(_))).collect::<Vec<_>>()
    };
    let mut played = visit("size=12&bonus=on&rocks=on");
    let expected = of_the_game(played.score(20).finish());
    assert!(expected.iter().any(|event| matches!(event, Game(GameEvent::Bonus(_)))));
    let mut watched = visit(&format!("#replay={}", played.recording()));
    assert_eq!(of_the_game(watched.finish()), expected);
    assert_eq!(events(watched.send(Seek(3))), [Jumped, State(Paused)]);
}

#[test]
fn of_many_steps_at_once_only_the_end_is_reported() {
    let mut page = visit("size=6&player=autopilot");
    events(page.send(SetRate(Rate::Max)).send(Primary).ticks(1));
    let mut reported = events(page.finish());
    reported.dedup();
    assert_eq!(reported, [Jumped, Game(GameEvent::Won), State(Ended)]);
}

#[test]
fn taking_over_is_no_pause() {
    let mut page = visit("player=autopilot");
    events(page.send(Primary).ticks(1));
    assert_eq!(events(page.press(&[Up])), [TakenOver]);
}

#[test]
fn a_replay_too_long_to_check_beforehand_ends_where_it_breaks_the_rules() {
    // It circles its row, and then turns up into the maze.
    let code = forge::code(&[forge::WALLS_OFF, (8, 4)], 0, 500_000, &[(450_000, Up)]);
    let mut page = visit(&format!("#replay={code}"));
    assert_eq!(page.notices(), []);
    page.send(Seek(449_999)).finish();
    assert_eq!(page.notices(), [Notice::from(CodeError::Altered)]);
    assert!((450_000..450_020).contains(&page.game().steps()));
}

#[test]
fn a_screen_reader_hears_each_phase_and_the_score_only_after_a_quiet() {
    let mut announcer = Announcer::default();
    let mut heard = |page: &mut Page| {
        let said = announcer.follow(&events(page), &page.session);
        said.map(|said| said.describe()).unwrap_or_default()
    };
    let mut page = visit("size=8&speed=20&seed=1");
    assert_eq!(heard(&mut page), "Ready");
    assert_eq!(heard(page.send(Primary)), "Playing. Score 0");
    assert_eq!(heard(page.score(1)), "");
    page.world.pass(3000.0);
    assert_eq!(heard(page.score(2)), "Score 2");
    assert_eq!(heard(page.score(3)), "");
    assert_eq!(heard(page.send(Pause)), "Paused. Score 3");
    assert_eq!(heard(page.send(Primary).finish()), "Game over. Hit the wall. Score 3");
}
