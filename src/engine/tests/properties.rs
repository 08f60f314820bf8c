//! Exact invariants over random games, with the twists that can be in a daily. `mixes.rs` has all.

use proptest::prop_oneof;

use crate::engine::twists::{bonus, foods, maze, peaceful, portals, rocks};
use crate::engine::{Game, Piece, Status, Step};

use crate::testing::any::{self, Script};
use crate::testing::checks::{
    ensure, events_tell_all, ground_is_sound, pieces_are_sound, start_is_safe,
};
use crate::testing::players::chase;
use crate::testing::{for_all, setup};

/// How often the random games met each thing, to show that the checks had something to check.
#[derive(Debug, Default)]
struct Met {
    wins: u32,
    losses: u32,
    rocks: u32,
    bonuses: u32,
    sheddings: u32,
}

#[test]
fn invariants_hold_through_random_games() {
    let mut met = Met::default();
    let among = [
        &maze::TWIST,
        &portals::TWIST,
        &foods::TWIST,
        &rocks::TWIST,
        &peaceful::TWIST,
        &bonus::TWIST,
    ];
    let up_to = |side| any::setup_among(side, &among);
    let setups = prop_oneof![33 => up_to(6), 33 => up_to(12), 33 => up_to(20), 1 => up_to(64)];
    for_all(600, any::script(setups, 800), |Script { setup, seed, slips }| {
        let mut game = Game::new(setup, seed);
        start_is_safe(&game);
        ground_is_sound(&game);
        for slip in slips {
            let before = game.clone();
            let step = game.step(Some(slip.unwrap_or_else(|| chase(&before))));
            check_step(&before, step, &game, &mut met);
            events_tell_all(&before, &game);
            check_rocks(&before, step, &game, &mut met);
            check_bonus(&before, step, &game, &mut met);
            if game.status() != Status::Playing {
                break;
            }
        }
    });
    let Met { wins, losses, rocks, bonuses, sheddings } = met;
    assert!(wins.min(losses).min(rocks).min(bonuses).min(sheddings) >= 20, "{met:?}");
}

fn check_step(before: &Game, step: Step, game: &Game, met: &mut Met) {
    pieces_are_sound(game);
    let (scene, params) = (game.scene(), *game.setup().params());
    let points = u32::from(step.ate) + step.bonus;
    ensure(game.score() == before.score() + points, "the score follows the step", game);

    let (length, open) = (scene.snake().length(), scene.board.open_count());
    let grown = before.scene().snake().length() + usize::from(step.ate);
    let has_shed = params.twists.has(&peaceful::TWIST) && length < grown;
    ensure(length == grown || has_shed, "length follows the foods eaten", game);
    met.sheddings += u32::from(has_shed);

    let is_obstructed =
        [maze::TWIST, portals::TWIST, rocks::TWIST].iter().any(|twist| params.twists.has(twist));
    let is_full = if is_obstructed { 4 * length >= 3 * open } else { length == open };
    let is_won = is_full || params.goal.map(u32::from) == Some(game.eaten());
    ensure(is_won == (game.status() == Status::Won), "a full board or the goal wins", game);
    match game.status() {
        Status::Won => met.wins += 1,
        Status::Lost(_) => {
            met.losses += 1;
            ensure(!params.twists.has(&peaceful::TWIST), "nothing kills in peace", game);
            ensure(game.snake().eq(before.snake()), "a fatal step moves nothing", game);
        }
        _ => {
            let foods = usize::from(params.twists.get(&foods::TWIST)).min(open - length);
            ensure(scene.foods.len() == foods, "food is topped up as far as there is room", game);
            if params.twists.has(&peaceful::TWIST) {
                ensure(scene.landing(Some(chase(game))).is_ok(), "peace leaves a move", game);
            }
        }
    }
}

fn check_rocks(before: &Game, step: Step, game: &Game, met: &mut Met) {
    let old = &before.scene().board;
    let &[Piece { cell: rock, .. }] = &game.scene().board.fixtures()[old.fixtures().len()..] else {
        return ensure(game.scene().board == *old, "one rock lands at most", game);
    };
    met.rocks += 1;
    let is_due = game.setup().params().twists.has(&rocks::TWIST)
        && step.ate
        && game.eaten().is_multiple_of(2);
    ensure(is_due, "only every second food leaves a rock", game);
    ground_is_sound(game);
    let ahead = |&cell: &_| old.destination(cell, game.heading()).ok();
    let mut run = std::iter::successors(game.snake().next(), ahead).take(4);
    ensure(run.all(|cell| cell != rock), "no rock lands in the three cells ahead", game);
}

fn check_bonus(before: &Game, step: Step, game: &Game, met: &mut Met) {
    let scene = game.scene();
    let is_due = game.setup().params().twists.has(&bonus::TWIST)
        && step.ate
        && game.eaten().is_multiple_of(5);
    let has_room = || scene.board.size().cells().any(|cell| scene.is_free(cell));
    let Some(bonus) = scene.piece_of(&bonus::STAR).filter(|_| game.status() == Status::Playing)
    else {
        let is_missing = is_due && game.status() == Status::Playing && has_room();
        return ensure(!is_missing, "every fifth food brings a bonus", game);
    };
    let old = before.scene().piece_of(&bonus::STAR);
    let steps_left = |star: Piece| star.countdown.unwrap().left;
    if is_due || old.is_some_and(|old| scene.foods.contains(&old.cell)) {
        met.bonuses += 1;
        let distances =
            scene.board.distances(scene.snake().head().cell, &|cell| scene.snake().covers(cell));
        let distance = distances[scene.board.size().index(bonus.cell)];
        let needed = distance.unwrap_or(scene.snake().length() as u16);
        ensure(steps_left(bonus) > needed, "there is time to reach a bonus", game);
    } else {
        let expected = old.map(|old| (old.cell, steps_left(old) - u16::from(step.moved)));
        ensure(expected == Some((bonus.cell, steps_left(bonus))), "a bonus counts down", game);
    }
}

#[test]
fn a_copied_or_restored_game_goes_on_as_the_game_does() {
    for_all(100, any::script(any::setup(16), 200), |script| {
        let mut game = script.play().game().clone();
        let mut replayed = script.play().recording().play().unwrap();
        let mut copy = game.clone();
        for _ in 0..30 {
            let turn = Some(chase(&game));
            let events = game.advance(&[turn]).to_vec();
            assert_eq!(
                (copy.advance(&[turn]), replayed.advance(&[turn])),
                (&events[..], &events[..])
            );
        }
    });
}

#[test]
fn another_seed_gives_another_game() {
    let foods = |seed| Game::new(setup("foods=9"), seed).scene().foods.clone();
    assert!((1..100).all(|seed| foods(seed) != foods(seed - 1)));
}
