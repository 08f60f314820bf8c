//! The plain address, for a new player and for one who returns.

use std::collections::HashSet;

use crate::play::Command::Primary;
use crate::testing::page::visit;
use crate::testing::world::World;

#[test]
fn one_press_scores_in_a_first_game() {
    let (world, mut seeds) = (World::default(), HashSet::new());
    // With nothing stored, every visit is a first.
    world.is_blocked.set(true);
    for _ in 0..300 {
        let mut page = world.open("");
        assert_eq!(page.game().setup().to_string(), "size=15x15&speed=gentle");
        assert!(!page.has_chosen_seed());
        seeds.insert(page.recording().seed());
        assert!(page.send(Primary).ticks(7).game().score() >= 1);
    }
    assert!(seeds.len() > 2);
}

#[test]
fn a_link_keeps_its_defaults() {
    assert_eq!(visit("walls=off").game().setup().to_string(), "size=20x20&walls=off");
}

#[test]
fn a_player_of_the_first_release_keeps_its_board() {
    let world = World::default();
    let profile = include_str!("../../../tests/fixtures/v1/profile.json");
    world.store("snake.profile", &profile.replace("size=12x12&bonus=on", "size=20x20"));
    assert_eq!(world.open("").game().setup().to_string(), "size=20x20");
}
