//! Watching the autopilot, and taking over.

use crate::engine::Direction::Up;
use crate::engine::Status;
use crate::play::Command::{Pause, Primary, SetRate};
use crate::play::Rate;
use crate::testing::page::visit;
use crate::testing::shown::Who;

#[test]
fn the_autopilot_at_top_speed_makes_many_steps_a_tick_and_can_be_shared() {
    let mut page = visit("size=8&player=autopilot");
    assert!(page.send(Primary).send(SetRate(Rate::Max)).ticks(1).game().steps() >= 16);
    assert_eq!(page.finish().recording().play().unwrap().status(), Status::Won);
}

#[test]
fn a_game_taken_over_runs_at_a_human_pace_and_sets_no_records() {
    let mut page = visit("player=autopilot");
    page.send(Primary).ticks(2).send(SetRate(Rate::Max));
    let heading = page.game().heading();
    assert_eq!(page.press(&[heading]).wait(), Some(400.0));
    assert_eq!((page.who(), page.rate()), (Who::TakenOver, Rate::Normal));
    let mut reloaded = page.score(2).send(Pause).world.open("");
    assert_eq!(reloaded.score(3).finish().who(), Who::TakenOver);
    assert_eq!(reloaded.stored_records(), []);
    assert_eq!(reloaded.world.profile_store().replay_list().iter().count(), 0);
}

#[test]
fn taking_a_match_over_begins_with_a_count_in_a_round_or_just_after_one() {
    for is_after_a_round in [false, true] {
        let mut page = visit("?size=8&rivals=1&skill=easy&player=autopilot&seed=1");
        page.send(Primary).ticks(4);
        while is_after_a_round && page.game().round_result().is_none() {
            page.ticks(1);
        }
        page.press(&[Up]);
        assert_eq!(
            (page.who(), page.count(), page.game().round_result()),
            (Who::TakenOver, 3, None)
        );
    }
}
