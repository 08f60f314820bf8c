//! The worlds' last stages in a session, and what players kept of them from before they had bosses.

use crate::engine::Status;
use crate::journey::Challenge;
use crate::link::Plan;
use crate::play::{Command, Destination, State, goal_after};
use crate::replay::Recording;
use crate::rival::Boss;
use crate::testing::page::{Page, visit};
use crate::testing::world::World;

const LAST_STAGES: [u8; 5] = [8, 16, 24, 32, 40];

/// Release 461bd90 wrote it, after a win of each with three stars, and 60 steps of a second go at 32.
fn veteran() -> World {
    World::of_browser(include_str!("../../../tests/fixtures/v2/browser-with-last-stages.json"))
}

fn old_win(world: &World, stage: u8) -> Recording {
    let store = world.profile_store();
    let of_the_stage =
        store.replay_list().recent().filter(|it| it.setup == format!("stage={stage}"));
    of_the_stage.max_by_key(|it| it.steps).unwrap().code.parse().unwrap()
}

fn stars(world: &World, stage: u8) -> u8 {
    world.profile_store().profile().records.stars(Challenge::Stage(stage))
}

fn boss_of(page: &Page) -> Option<Boss> {
    page.session.play().plan().boss()
}

/// Makes that run's moves, from wherever the page has got to.
fn follow(page: &mut Page, run: &Recording) {
    let mut watcher = visit(&format!("#replay={run}"));
    while page.game().status() == Status::Playing {
        watcher.send(Command::Seek(page.game().steps() + 1));
        page.press(&[watcher.game().heading()]).ticks(1);
    }
    page.finish();
}

#[test]
fn each_world_ends_with_a_boss_of_its_own_who_goes_by_name() {
    let with_boss = Challenge::stages().filter_map(|it| Some((it.number(), it.boss()?)));
    let cast = [Boss::Barley, Boss::Pinch, Boss::Yeti, Boss::Cinder, Boss::Nova];
    assert!(with_boss.eq(LAST_STAGES.into_iter().zip(cast)));
    let words = visit("?stage=8").send(Command::Primary).finish().card_words();
    assert_eq!(words, "Barley takes the round | Stage 8 · The neighbour | You: Hit the wall");
}

#[test]
fn a_match_with_a_boss_goes_on_alike_after_a_reload_and_is_replayed_with_its_boss() {
    for stage in LAST_STAGES {
        let [mut page, mut unbroken] = [(); 2].map(|()| visit(&format!("?stage={stage}")));
        page.send(Command::Primary);
        while page.game().steps() < 4 {
            page.ticks(1);
        }
        let mut page = page.send(Command::Pause).world.open("");
        page.idle(100.0).send(Command::Primary).finish();
        assert_eq!(page.recording(), unbroken.send(Command::Primary).finish().recording());
        assert_eq!(boss_of(&visit(&format!("#replay={}", page.recording()))), boss_of(&page));
        assert!(boss_of(&page).is_some());
    }
}

#[test]
fn old_replays_of_those_stages_play_as_they_did_and_their_stars_stay() {
    let world = veteran();
    for (stage, score) in LAST_STAGES.into_iter().zip([3, 3, 3, 29, 3]) {
        let mut page = world.open(&format!("#replay={}", old_win(&world, stage)));
        let progress = page.finish().summary().occasion.progress().unwrap();
        assert_eq!((page.game().status(), page.game().score()), (Status::Won, score));
        assert_eq!((progress.challenge, progress.stars), (Challenge::Retired(stage), 3));
        assert_eq!(progress.challenge.world(), Challenge::Stage(stage).world());
        assert_eq!(page.summary().name(), Challenge::Stage(stage).describe());
        assert_eq!((boss_of(&page), stars(&world, stage)), (None, 3));
    }
    let mut page = world.open("?stage=8");
    while page.game().status() == Status::Playing {
        page.send(Command::Primary).finish();
    }
    assert_eq!((boss_of(&page), stars(&world, 8), page.notices()), (Some(Boss::Barley), 3, vec![]));
}

#[test]
fn an_old_unfinished_game_is_played_out_by_its_own_rules_and_then_leads_to_the_boss() {
    let world = veteran();
    for address in ["?stage=32", "?stage=32", ""] {
        let mut page = world.open(address);
        assert_eq!((page.idle(100.0).game().steps(), boss_of(&page)), (60, None));
        page.send(Command::Primary).send(Command::Pause);
    }
    let mut page = world.open("");
    follow(page.idle(100.0), &old_win(&world, 32));
    assert_eq!(page.summary().occasion.progress().unwrap().stars, 3);
    let goal = goal_after(&page.session).unwrap().plan();
    assert_eq!(goal, goal.current());
    page.send(Command::Restart);
    assert_eq!((page.state(), boss_of(&page)), (State::Ready, Some(Boss::Cinder)));
    assert!(page.summary().race.is_none() && page.unfinished().is_empty());
}

#[test]
fn an_old_run_can_still_be_raced_through_a_reload_and_a_restart_for_the_stages_stars() {
    let run = old_win(&veteran(), 32);
    let mut page = visit("");
    page.go(Destination::Race(run.clone().into())).send(Command::Primary).ticks(2);
    let mut page = page.send(Command::Pause).world.open("");
    page.idle(100.0).send(Command::Restart);
    assert_eq!(*page.session.play().plan(), Plan::Challenge(Challenge::Retired(32)));
    follow(&mut page, &run);
    assert_eq!(stars(&page.world, 32), 3);
}
