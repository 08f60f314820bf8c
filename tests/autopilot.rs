//! The autopilot, played against the real rules.

#![cfg(test)]

use snake::{Autopilot, Game, Status};

fn play(query: &str, seed: u64) -> Game {
    let mut game = Game::new(query.parse().unwrap(), seed);
    let mut autopilot = Autopilot::new(&game);
    while game.status() == Status::Playing && game.steps() < 1_000_000 {
        game.step(Some(autopilot.steer(&game)));
    }
    game
}

#[test]
fn fills_every_small_board() {
    for cols in 4..=9 {
        for rows in 4..=9 {
            for walls in ["on", "off"] {
                for seed in 0..60 {
                    let query = format!("size={cols}x{rows}&walls={walls}&length={}", seed % 3 + 1);
                    assert_eq!(play(&query, seed).status(), Status::Won, "{query}&seed={seed}");
                }
            }
        }
    }
}
