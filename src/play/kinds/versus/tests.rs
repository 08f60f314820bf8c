//! A match, as it is started, steered, saved and counted.

use crate::engine::Direction::{Down, Left, Right, Up};
use crate::engine::Status;
use crate::engine::versus::Skill;
use crate::play::Command::{Pause, Primary, SetRate, StartOver, Steer};
use crate::play::{Rate, State};
use crate::profile::Matches;
use crate::testing::page::{Page, visit};
use crate::testing::shown::Who;
use crate::testing::world::World;

const TWO: &str = "?size=20&speed=100&humans=2&seed=1";
const HARD: &str = "?size=11&speed=100&rivals=1&skill=hard";

impl Page {
    /// Fires the timer until so many more steps are made, and returns how long that took.
    fn steps(&mut self, count: u32) -> f64 {
        let (start, target) = (self.world.now.get(), self.game().steps() + count);
        while self.game().steps() < target {
            self.ticks(1);
        }
        self.world.now.get() - start
    }

    /// Snake 0 turns into the nearer edge.
    fn lose_round(&mut self) -> &mut Self {
        self.send(Primary).press(&[Up]).finish()
    }

    pub fn lose_match(&mut self) -> &mut Self {
        while self.game().status() == Status::Playing {
            self.lose_round();
        }
        self
    }

    fn headings(&self) -> Vec<crate::engine::Direction> {
        self.game().scene().snakes.iter().map(|snake| snake.heading).collect()
    }
}

#[test]
fn only_the_start_key_starts_a_round_and_a_count_comes_first() {
    let mut page = visit(TWO);
    assert_eq!(page.press(&[Up, Down]).state(), State::Ready);
    assert_eq!(page.send(Primary).count(), 3);
    assert_eq!([0; 2].map(|_| page.ticks(1).count()), [2, 1]);
    assert_eq!((page.steps(1), page.count()), (500.0, 0));
    assert_eq!(page.headings(), [Down, Left]);
    assert_eq!(page.send(Pause).send(Primary).steps(1), 1500.0);
}

#[test]
fn each_person_has_a_queue_of_their_own() {
    let mut page = visit(TWO);
    page.send(Primary).steps(1);
    page.press(&[Down, Right, Up, Left]).send(Steer(1, Up)).send(Steer(1, Left));
    for expected in [[Down, Up], [Right, Left], [Up, Left], [Up, Left]] {
        assert_eq!((page.steps(1), page.headings()), (100.0, expected.to_vec()));
    }
}

#[test]
fn one_person_s_crash_does_not_hold_up_the_other() {
    let mut page = visit(TWO);
    page.send(Primary).press(&[Up]).steps(5);
    assert_eq!((page.steps(1), page.state()), (100.0, State::Ended));
    assert!(page.summary().is_won());
    assert!(page.card_words().starts_with("Orange takes the round | "));
    assert_eq!(page.card().facts, ["Blue: Hit the wall"]);
    assert_eq!(page.card().outcome.unwrap().figure, "0–1");
}

#[test]
fn rivals_think_one_at_a_time_between_steps_and_the_pace_holds() {
    let mut page = visit("?size=30&speed=100&rivals=3&skill=hard&seed=1");
    page.send(Primary).steps(1);
    let waits = [0; 4].map(|_| (page.wait().unwrap(), page.ticks(1).game().steps()));
    assert_eq!(waits, [(17.0, 1), (1.0, 1), (1.0, 1), (81.0, 2)]);
}

#[test]
fn rivals_play_the_same_when_there_is_no_time_to_think() {
    let play = |is_rushed: bool| {
        let mut page = visit("?size=30&walls=off&speed=100&rivals=3&skill=hard&seed=1");
        page.send(Primary);
        while page.game().steps() < 20 {
            page.world.pass(if is_rushed { 500.0 } else { 0.0 });
            page.ticks(1);
        }
        page.recording()
    };
    assert_eq!(play(true), play(false));
}

#[test]
fn one_press_starts_the_next_round_and_one_a_rematch() {
    let mut page = visit(HARD);
    page.lose_round().send(Primary);
    let standing = page.standing().unwrap();
    assert_eq!((page.state(), standing.round, standing.wins), (State::Running, 1, [0, 1, 0, 0]));
    page.press(&[Up]).finish().lose_match();
    assert_eq!(page.card().title, "Orange wins the match");
    page.send(Primary);
    assert_eq!((page.state(), page.standing()), (State::Running, Some(Default::default())));
}

#[test]
fn a_match_survives_a_reload_in_a_round_or_between_two() {
    let mut page = visit(HARD);
    page.lose_round();
    let mut back = page.world.open("");
    assert_eq!((back.state(), back.standing()), (State::Ended, page.standing()));
    back.send(Primary).steps(4);
    back.send(Pause);
    let again = page.world.open(HARD);
    assert_eq!((again.state(), again.game().scene()), (State::Paused, back.game().scene()));
    // The first tab is now behind, and follows.
    assert_eq!(page.send(Primary).game().scene(), back.game().scene());
}

#[test]
fn a_replay_plays_every_round_and_counts_for_nothing() {
    let mut page = visit(HARD);
    let link = format!("#replay={}", page.lose_match().recording());
    for link in [link.clone(), link.replace("replay", "race")] {
        let mut watcher = visit(&link);
        assert_eq!((watcher.finish().who(), watcher.standing()), (Who::Replay, page.standing()));
        assert!(watcher.stored_records().is_empty());
    }
}

#[test]
fn records_count_each_finished_match_once_by_skill_and_an_export_carries_them() {
    let world = World::default();
    world.open(HARD).lose_match().send(Primary).press(&[Up]).finish().lose_match();
    world.open("?size=12&rivals=2&skill=hard").lose_match();
    world.open("?size=11&rivals=1&skill=expert").lose_round();
    world.open(TWO).lose_match();
    let (export, mut elsewhere) =
        (world.profile_store().export(), World::default().profile_store());
    for _ in 0..2 {
        elsewhere.import_text(&export).unwrap();
        let records = &elsewhere.profile().records;
        let lost: Vec<_> =
            Skill::ALL.iter().map(|&skill| records.matches_against(skill).lost).collect();
        assert_eq!(lost, [0, 0, 3, 0]);
        assert!(records.iter().all(|record| record.best == 0));
    }
}

#[test]
fn a_match_that_a_person_takes_is_a_win() {
    let mut page = visit("?size=11&speed=100&rivals=1&skill=easy");
    let expert = crate::Rival::new(page.game(), Skill::Expert);
    while page.game().status() == Status::Playing {
        page.send(Primary);
        while page.state() == State::Running {
            page.press(&[expert.steer(page.game(), 0)]).steps(1);
        }
        page.finish();
    }
    assert_eq!(page.card().title, "You win the match!");
    assert_eq!(page.stored_records()[0].matches(), Matches { won: 1, lost: 0 });
}

#[test]
fn the_autopilot_plays_a_whole_match_unasked() {
    let mut page = visit("?size=8&humans=2&rivals=1&skill=easy&player=autopilot&seed=1");
    page.send(SetRate(Rate::Max)).send(Primary).finish();
    assert_eq!(page.standing().unwrap().champion(), Some(0));
    assert!(page.stored_records().is_empty());
}

#[test]
fn a_restarted_match_waits_on_a_card_and_stays_until_anybody_wins_a_round() {
    let mut page = visit(HARD);
    let old = page.lose_round().recording();
    for _ in 0..3 {
        assert_eq!(page.send(StartOver).state(), State::Ready);
        assert!(page.summary().offer.unwrap().describe().to_string().ends_with("Score 0–1"));
        page.send(Primary).steps(2);
    }
    assert_eq!(page.send(StartOver).take_offer().recording(), old);
    page.send(StartOver).lose_round();
    assert_eq!((page.summary().offer, page.unfinished().len()), (None, 1));
}

#[test]
fn a_match_that_two_tabs_show_is_counted_once() {
    let mut page = visit(HARD);
    let mut other = page.lose_round().world.open("");
    page.send(Primary).press(&[Up]).finish().lose_match();
    assert_eq!(other.send(Primary).standing(), page.standing());
    assert_eq!(other.stored_records()[0].matches(), Matches { won: 0, lost: 1 });
}

#[test]
fn a_second_press_to_start_does_not_pause_but_escape_does() {
    let mut page = visit(TWO);
    assert_eq!(page.send(Primary).ticks(2).send(Primary).state(), State::Running);
    assert_eq!(page.send(Pause).state(), State::Paused);
    page.send(Primary).steps(1);
    assert_eq!(page.send(Primary).state(), State::Paused);
}

#[test]
fn an_opening_turn_into_a_wall_is_not_taken() {
    let mut page = visit("?size=15&speed=100&humans=2&maze=rings");
    let is_walled = |&turn: &_| page.game().scene().moves(&[Some(turn)])[0].landing.is_err();
    let turn = [Up, Down].into_iter().find(is_walled).unwrap();
    page.press(&[turn]).send(Primary).press(&[turn]).steps(1);
    assert_eq!(page.state(), State::Running);
}
