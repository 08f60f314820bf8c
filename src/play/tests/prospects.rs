//! What the path adds to the cards of real games.

use crate::journey::Challenge;
use crate::link::Choice;
use crate::path::{Career, Goal, Medal, Prize};
use crate::play::{Command, Destination, goal_after, goal_on_return, prizes_won, series_on_offer};
use crate::profile::{GuidedPace, Hat};
use crate::testing::choice;
use crate::testing::page::{Page, visit};
use crate::testing::world::World;

fn prizes(page: &Page) -> Vec<String> {
    prizes_won(&page.session).into_iter().map(|prize| prize.name().to_string()).collect()
}

fn career(page: &Page) -> Career {
    Career::of(page.session.store().profile())
}

#[test]
fn a_prize_is_shown_at_the_end_of_the_game_that_earned_it_and_of_no_other() {
    let mut page = visit("");
    assert_eq!((prizes(page.score(10)), goal_after(&page.session)), (vec![], None));
    assert_eq!(prizes(page.finish()), ["Bronze medal", "Cap"]);
    assert_eq!(goal_after(&page.session), Some(Goal::Finish(Challenge::Stage(1))));
    assert_eq!(prizes(page.send(Command::Primary).score(11).finish()), [""; 0]);
}

#[test]
fn a_first_game_that_is_finished_on_another_visit_still_shows_them() {
    let world = World::default();
    world.open("").score(10).send(Command::Pause);
    assert_eq!(prizes(world.open("").send(Command::Primary).finish()), ["Bronze medal", "Cap"]);
}

#[test]
fn a_game_taken_over_and_finished_on_another_visit_does_not_show_an_earlier_games() {
    let world = World::default();
    world.open("").score(10).finish();
    let mut page = world.open("size=15&speed=gentle&player=autopilot");
    let mut later = page.score(2).send(Command::Pause).world.open("");
    assert_eq!(later.recording(), page.recording());
    assert_eq!(prizes(later.send(Command::Primary).finish()), [""; 0]);
}

#[test]
fn a_chosen_seed_and_a_replay_earn_nothing_but_have_a_goal() {
    let mut seeded = visit("size=15&speed=gentle&goal=50&seed=1");
    let code = seeded.score(15).finish().recording();
    let mut replay = visit(&format!("#replay={code}"));
    for page in [&mut seeded, replay.finish()] {
        assert_eq!(Prize::all_earned(&career(page)), []);
        assert!(prizes(page).is_empty() && goal_after(&page.session).is_some());
    }
}

#[test]
fn a_match_has_its_goal_after_the_last_round() {
    let mut page = visit("size=15&speed=gentle&rivals=1");
    let has_goal = |_| goal_after(&page.send(Command::Primary).finish().session).is_some();
    assert_eq!([1, 2, 3].map(has_goal), [false, false, true]);
}

#[test]
fn a_sprint_that_falls_short_keeps_its_medal_and_the_hat_through_export_and_import() {
    let mut page = visit("size=15&speed=gentle&goal=25");
    page.score(10).finish().session.store_mut().change_preferences(|all| all.hat = Hat::Cap);
    let mut other = visit("");
    other.open_file(&page.session.store_mut().export()).unwrap();
    let other = other.world.open("");
    assert_eq!(career(&other).mode("sprint-25").unwrap().medal(), Some(Medal::Bronze));
    assert_eq!((career(&other), other.session.preferences().hat), (career(&page), Hat::Cap));
}

#[test]
fn only_the_first_card_of_a_visit_offers_the_way_back() {
    let world = World::default();
    assert_eq!(goal_on_return(&world.open("").session), None);
    let code = world.open("stage=1").score(1).finish().recording();
    let mut page = world.open("");
    assert_eq!(goal_on_return(&page.session), Some(Goal::Finish(Challenge::Stage(1))));
    assert_eq!(goal_on_return(&page.go(Destination::Chosen(Choice::first_visit())).session), None);
    for address in ["stage=1", "stage=5", "player=autopilot", &format!("#race={code}")] {
        assert_eq!(goal_on_return(&world.open(address).session), None, "{address}");
    }
}

#[test]
fn the_other_mazes_are_on_offer_while_one_waits_whatever_its_pace() {
    let offered = |page: &Page| series_on_offer(&page.session).map(|(it, mode)| (it.id, mode.id));
    let mut page = visit("");
    assert_eq!(offered(&page), None);
    page.go(Destination::Chosen(choice("size=15&speed=gentle&maze=rooms")));
    assert_eq!(offered(page.send(Command::Primary).ticks(1)), None);
    assert_eq!(offered(page.send(Command::Pause)), Some(("maze", "rooms")));
    page.session.set_guide(Some(GuidedPace::Step));
    assert_eq!(offered(&page), Some(("maze", "rooms")));
    assert_eq!(offered(&visit("size=20&speed=gentle&maze=rooms")), None);
}
