//! How rivals play. `scripts/bench rivals` measures how well.

use proptest::prelude::any as anything;

use super::ground::Ground;
use super::options::options;
use super::position::Position;
use super::{Rival, Skill};
use crate::engine::versus::RoundResult::Winner;
use crate::engine::{Direction, Game, Random};
use crate::testing::checks::ensure;
use crate::testing::picture::given;
use crate::testing::players::wander;
use crate::testing::{any, for_all, setup};

fn turn_of(skill: Skill, snake: usize, picture: &str) -> Direction {
    let game = given("humans=2", picture).game;
    Rival::new(&game, skill).steer(&game, snake)
}

#[test]
fn a_search_foresees_just_the_deaths_that_the_rules_give() {
    for_all(300, (any::versus_among(12, any::GROUNDS), anything::<u64>()), |(setup, seed)| {
        let (mut game, mut random) = (Game::new(setup, seed), Random::new(seed));
        let ground = Ground::new(&game.scene().board);
        while game.round_result().is_none() {
            let (scene, turns) = (game.scene(), wander(&game, &mut random));
            let (own, _) = scene.living().next().unwrap();
            let (position, moves) = (Position::new(&ground, &game, own, None), scene.moves(&turns));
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

/// How many of so many rounds the better of two neighbouring skills takes, changing seats.
fn rounds_won(query: &str, pair: &[Skill], rounds: u64) -> u64 {
    let is_won = |&seed: &u64| {
        let (mut game, seat) =
            (Game::new(setup(&format!("humans=2&{query}")), seed), seed as usize % 2);
        let rivals = [0, 1].map(|snake| Rival::new(&game, pair[usize::from(snake == seat)]));
        while game.round_result().is_none() {
            game.step_all(&[0, 1].map(|snake| Some(rivals[snake].steer(&game, snake))));
        }
        game.round_result() == Some(Winner(seat))
    };
    (0..rounds).filter(is_won).count() as u64
}

#[test]
fn each_skill_beats_the_one_below_on_small_and_large_boards_too() {
    for (size, counts) in [(5, [200, 100, 30]), (7, [200, 100, 12]), (48, [30, 9, 6])] {
        for (pair, rounds) in Skill::ALL.windows(2).zip(counts) {
            let won = rounds_won(&format!("size={size}"), pair, rounds);
            assert!(won * 3 >= rounds * 2, "{pair:?} on {size}: {won} of {rounds}");
        }
    }
}

#[test]
fn with_each_twist_a_rival_eats_and_takes_no_turn_that_kills_it_while_another_would_not() {
    let switches = any::twists_in_versus().into_iter().filter(|twist| twist.is_switch());
    for twist in switches {
        let mut meals = 0;
        for seed in 0..6 {
            let mut game = Game::new(setup(&format!("size=13&humans=2&{}=on", twist.name)), seed);
            let rivals = [Skill::Hard, Skill::Normal].map(|skill| Rival::new(&game, skill));
            while game.round_result().is_none() && game.steps() < 150 {
                let (scene, turns) =
                    (game.scene(), [0, 1].map(|it| Some(rivals[it].steer(&game, it))));
                let is_blunder = |turn| {
                    let made = scene.moves(&[turn, turns[1]])[0];
                    made.landing.is_err() && made.contact.is_none()
                };
                let has_a_way = options(scene, 0).next().is_some();
                ensure(!(has_a_way && is_blunder(turns[0])), "it knows what is solid", &game);
                game.step_all(&turns);
                meals += u32::from(game.versus().unwrap().meals[0] == Some(game.steps()));
            }
        }
        assert!(meals >= 10, "{twist:?}: {meals}");
    }
}

#[test]
fn a_rival_fetches_the_key_and_goes_round_poison() {
    for &skill in &Skill::ALL[1..] {
        let turn = |query, board| {
            let game = given(query, board).game;
            Rival::new(&game, skill).steer(&game, 0)
        };
        let boxed = "..k...... >>R..B... ......... ......... ......... ......L<<";
        assert_eq!(turn("humans=2&keys=on", boxed), Direction::Up, "{skill:?}");
        let poisoned = "......... >>Rx.*... ......... ......... ......... ......L<<";
        assert_ne!(turn("humans=2&poison=on", poisoned), Direction::Right, "{skill:?}");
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
