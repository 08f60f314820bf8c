//! Every step of a few hundred games, held to what rules 1 made of it.

use std::fmt::Write;

use crate::engine::{Game, Param, Random, Status};
use crate::replay::Run;

use crate::testing::picture::draw;
use crate::testing::players::{stumble, tour};
use crate::testing::{forge, rows, setup};

const DIGESTS: &str = include_str!("../../../tests/fixtures/digests.txt");
/// Matches and the arena are frozen as replays instead.
const FOR_SEVERAL_SNAKES: [&str; 4] = ["humans", "rivals", "skill", "arena"];
const MOST_PRESSES: u32 = 1500;

/// All that a player could see of the game.
fn describe(game: &Game) -> String {
    let mut text = draw(game.scene());
    let (score, steps, time) = (game.score(), game.steps(), game.elapsed_ms());
    write!(text, " {score} {steps} {time} {:?} {}", game.level(), game.delay_ms()).unwrap();
    write!(text, " {:?} {:?}", game.status(), game.foods().collect::<Vec<_>>()).unwrap();
    for countdown in game.scene().pieces.iter().filter_map(|piece| piece.countdown) {
        write!(text, " {}/{}", countdown.left, countdown.total).unwrap();
    }
    text
}

/// Plays the game, and sums up its setup, each of its steps and its replay code.
fn digest(player: &str, seed: u64, query: &str) -> String {
    let mut sum = 0;
    let mut add = |text: &str| sum = Random::stream(sum, text, 0).next_u64();
    let (mut run, mut slips) = (Run::new(setup(query), seed), Random::new(seed));
    add(&run.game().setup().to_string());
    add(&describe(run.game()));
    for _ in 0..MOST_PRESSES {
        if run.game().status() != Status::Playing {
            break;
        }
        let turn = match player {
            "tour" => tour(run.game()),
            _ => stumble(run.game(), &mut slips),
        };
        let step = run.step(Some(turn));
        add(&format!("{} {} {} {}", step.moved, step.ate, step.bonus, describe(run.game())));
    }
    // They were frozen with format 1, whose body is the same for one snake.
    add(&forge::seal("11", forge::body_of(&run.recording().to_string())));
    format!("{sum:016x}")
}

#[test]
fn every_step_of_the_frozen_games_is_as_it_was() {
    for [frozen, player, seed, query] in rows(DIGESTS) {
        assert_eq!(digest(player, seed.parse().unwrap(), query), frozen, "{query}&seed={seed}");
    }
}

#[test]
fn the_frozen_games_vary_every_parameter_of_a_game_played_alone() {
    for param in Param::all().filter(|param| !FOR_SEVERAL_SNAKES.contains(&param.name())) {
        let varies = |[.., query]: &[&str; 4]| {
            Param::changed(setup(query).params()).any(|changed| changed == param)
        };
        assert!(rows(DIGESTS).filter(varies).count() >= 30, "{param:?}");
    }
}
