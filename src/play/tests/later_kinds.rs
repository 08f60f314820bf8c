//! A kind of play whose code has not come yet.

use crate::engine::Direction;
use crate::link::Choice;
use crate::play::{Command, Destination, Kind, KindSummary, Rate, Screen, State, makers};
use crate::testing::page::visit;
use crate::testing::world::World;

const UP: Command = Command::Steer(0, Direction::Up);

#[test]
fn a_link_waits_for_its_kind_over_a_game_that_can_be_played() {
    let code = visit("size=10").score(2).finish().recording();
    let mut page = World::default().open_with(&[], &format!("#replay={code}"));
    assert_eq!(page.session.awaited(), Some(Kind::Replay));
    assert_eq!((page.summary().kind, page.state()), (KindSummary::Solo, State::Ready));

    page.session.learn(makers::STEPS);
    assert_eq!(page.session.awaited(), Some(Kind::Replay));
    page.session.learn(makers::REPLAY);
    assert_eq!((page.session.awaited(), page.recording()), (None, code));
    assert_eq!((page.state(), page.session.new_address()), (State::Running, None));
}

#[test]
fn to_play_on_or_to_go_elsewhere_is_to_stop_waiting() {
    for goes_elsewhere in [false, true] {
        let mut page = World::default().open_with(&[], "rivals=1");
        assert_eq!(page.session.awaited(), Some(Kind::Versus));
        match goes_elsewhere {
            true => page.go(Destination::Chosen(Choice::first_visit())),
            false => page.score(1).send(Command::Pause),
        };
        page.session.learn(makers::VERSUS);
        assert_eq!(page.summary().kind, KindSummary::Solo);
    }
}

#[test]
fn a_saved_game_of_that_kind_is_not_lost_while_it_waits() {
    let world = World::default();
    let recording = world.open("size=10&speed=step").send(UP).send(Command::Pause).recording();
    let mut page = world.open_with(&[], "");
    assert_eq!((page.session.awaited(), page.notices()), (Some(Kind::Steps), Vec::new()));
    page.score(1).finish();
    assert_eq!(world.open("size=10&speed=step").recording(), recording);
}

#[test]
fn what_follows_a_request_waits_with_it() {
    let mut page = World::default().open_with(&[], "");
    page.session.watch_it_win(Choice::first_visit()).unwrap();
    assert_eq!(page.state(), State::Ready);
    page.session.learn(makers::AUTOPLAY);
    assert_eq!((page.state(), page.rate()), (State::Running, Rate::Times4));

    let world = World::default();
    world.open("size=10&speed=step").send(UP).send(Command::Pause);
    let mut page = world.open_with(&[], "?edit");
    page.session.learn(makers::STEPS);
    assert_eq!((page.session.screen(), page.game().steps()), (Screen::Editor, 1));
}

#[test]
fn a_first_visit_that_cannot_read_yet_writes_over_nothing_and_catches_up_later() {
    let world = World::default();
    let mut first = world.open_unable_to_read("size=10");
    first.score(2).finish();
    assert_eq!((first.notices(), world.open("size=10").best()), (Vec::new(), 2));

    world.open("size=12").score(3).finish();
    first.go(Destination::Again).score(4).finish();
    assert_eq!(world.open("size=12").best(), 3);

    first.session.store_mut().learn_to_read(crate::profile::READ);
    first.session.catch_up();
    first.idle(60_000.0);
    assert!(!first.session.store().has_unsaved());
    let mut records = first.stored_records();
    records.sort_by_key(|record| record.best);
    let results: Vec<_> = records.iter().map(|it| (it.best, it.games.total())).collect();
    assert_eq!(results, [(3, 1), (4, 2)]);
}
