//! How rivals play. `scripts/bench rivals` measures how well.

use proptest::prelude::any as anything;

use super::ground::Ground;
use super::position::Position;
use super::{Rival, Skill};
use crate::engine::versus::RoundResult::Winner;
use crate::engine::{Direction, Game, Random};
use crate::testing::picture::given;
use crate::testing::players::wander;
use crate::testing::{any, for_all, setup};

fn turn_of(skill: Skill, snake: usize, picture: &str) -> Direction {
    let game = given("humans=2", picture).game;
    Rival::new(&game, skill).steer(&game, snake)
}

#[test]
fn a_search_foresees_just_the_deaths_that_the_rules_give() {
    for_all(300, (any::versus(12), anything::<u64>()), |(setup, seed)| {
        let (mut game, mut random) = (Game::new(setup, seed), Random::new(seed));
        let ground = Ground::new(&game.scene().board);
        while game.round_result().is_none() {
            let (scene, turns) = (game.scene(), wander(&game, &mut random));
            let (own, _) = scene.living().next().unwrap();
            let (position, moves) = (Position::new(&ground, scene, own), scene.moves(&turns));
            let (mut landings, mut deaths) = ([None; 4], Vec::new());
            for (place, body) in position.bodies.iter().enumerate() {
                let (snake, _) =
                    scene.living().find(|(_, it)| it.head().cell == body.head()).unwrap();
                landings[place] = position.options(place)[moves[snake].course as usize];
                deaths.push(moves[snake].landing.is_err());
            }
            let foreseen = (0..deaths.len()).map(|place| position.kills(place, &landings));
            // It takes a snake that is sure to crash to hit nobody, which only a lone head can notice.
            if position.bodies.iter().all(|body| body.length() > 1) {
                assert_eq!(foreseen.collect::<Vec<_>>(), deaths);
            }
            game.step_all(&turns);
        }
    });
}

#[test]
fn every_skill_but_easy_passes_a_food_that_lies_in_a_dead_end() {
    let picture = "...#...... ..#*#..... >>>R...... .......... .......... ........L<";
    assert_eq!(turn_of(Skill::Easy, 0, picture), Direction::Up);
    for skill in [Skill::Normal, Skill::Hard, Skill::Expert] {
        assert_ne!(turn_of(skill, 0, picture), Direction::Up, "{skill:?}");
    }
}

#[test]
fn hard_takes_a_contested_food_only_if_it_is_the_longer() {
    assert_eq!(
        turn_of(Skill::Hard, 0, "....... ....... >>R*L<. ....... ......."),
        Direction::Right
    );
    assert_ne!(
        turn_of(Skill::Hard, 0, "....... ....... .>R*L<< ....... ......."),
        Direction::Right
    );
}

#[test]
fn an_expert_cuts_off_a_longer_snake_that_runs_along_a_wall() {
    let picture = "*......... .......... .......... .......... ...>>>>R.. >>>>>>R...";
    let mut game = given("humans=2", picture).game;
    let expert = Rival::new(&game, Skill::Expert);
    while game.round_result().is_none() {
        game.step_all(&[0, 1].map(|snake| Some(expert.steer(&game, snake))));
    }
    assert_eq!((game.round_result(), game.steps() < 8), (Some(Winner(0)), true));
}

#[test]
fn on_the_largest_board_a_search_goes_for_food_that_is_far_off() {
    for (skill, seed) in [(Skill::Hard, 1), (Skill::Hard, 2), (Skill::Expert, 3)] {
        let mut game = Game::new(setup("size=64&humans=2"), seed);
        let rival = Rival::new(&game, skill);
        while game.round_result().is_none() && game.steps() < 200 {
            game.step_all(&[0, 1].map(|snake| Some(rival.steer(&game, snake))));
        }
        let lengths: Vec<_> = game.scene().snakes.iter().map(|snake| snake.length()).collect();
        assert!(lengths.iter().all(|&length| length >= 7), "{skill:?}: {lengths:?}");
    }
}

#[test]
fn each_skill_beats_the_one_below() {
    for (pair, rounds) in Skill::ALL.windows(2).zip([100, 40, 6]) {
        let wins_for_the_better = |seed: &u64| {
            let mut game = Game::new(setup("size=11&humans=2"), *seed);
            let rivals = [pair[0], pair[1]].map(|skill| Rival::new(&game, skill));
            while game.round_result().is_none() {
                game.step_all(&[0, 1].map(|snake| Some(rivals[snake].steer(&game, snake))));
            }
            game.round_result() == Some(Winner(1))
        };
        let won = (0..rounds).filter(wins_for_the_better).count() as u64;
        assert!(won * 100 >= rounds * 65, "{pair:?}: {won} of {rounds}");
    }
}

#[test]
fn a_rival_goes_by_the_board_alone_in_any_match() {
    for_all(40, (any::versus(16), anything::<u64>()), |(setup, seed)| {
        let mut game = Game::new(setup, seed);
        let rival = Rival::new(&game, setup.lineup().skill);
        while game.round_result().is_none() && game.steps() < 12 {
            let turns_in = |game: &Game| [0, 1, 2, 3].map(|snake| Some(rival.steer(game, snake)));
            let turns = turns_in(&game);
            assert_eq!(turns, turns_in(&game.imagined()));
            game.step_all(&turns);
        }
    });
}
