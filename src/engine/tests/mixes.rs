//! Every pair of twists, and random larger sets: each is fair, replays and restores.

use std::collections::HashSet;

use crate::autopilot::Autopilot;
use crate::engine::twists::{
    Twist, TwistSet, Values, crates, drift, keys, magnet, peaceful, shields, wires,
};
use crate::engine::{
    Cell, Direction, Game, GameEvent, Params, Random, Role, Scene, Segment, Setup, SetupProblem,
    Size, Snake, Status, Terrain,
};
use crate::play::Command::Pause;
use crate::replay::{Recording, Run};
use crate::testing::checks::{ensure, events_tell_all, pieces_are_sound};
use crate::testing::page::visit;
use crate::testing::{any, for_all};

fn pairs() -> Vec<TwistSet> {
    let on = |set: TwistSet, twist: &Twist| match twist.values {
        Values::Switch => set.with(twist, 1),
        Values::UpTo(_) | Values::OneOf(_) => set.with(twist, 5),
    };
    let with_later = |(index, one)| Twist::all().skip(index + 1).map(move |other| (one, other));
    let pairs = Twist::all().enumerate().flat_map(with_later);
    pairs.map(|(one, other)| on(on(TwistSet::NONE, one), other)).collect()
}

fn on_board(twists: TwistSet, cols: u8, rows: u8) -> Result<Setup, SetupProblem> {
    Setup::new(Params { twists, size: Size { cols, rows }, ..Params::default() })
}

/// The autopilot plays, with a slip now and then, and every step is checked.
fn play_checked(setup: Setup, seed: u64, steps: u32) -> Run {
    let mut run = Run::new(setup, seed);
    let (mut autopilot, mut random) = (Autopilot::new(run.game()), Random::new(seed));
    next_point_can_be_had(run.game());
    for _ in 0..steps {
        let before = run.game().clone();
        let (planned, slip) = (autopilot.steer(&before), random.pick(Direction::ALL));
        let slips = random.below(12) == 0 && !before.is_fatal(Some(slip));
        run.step(Some(if slips { slip } else { planned }));
        let game = run.game();
        events_tell_all(&before, game);
        if game.status() != Status::Playing {
            break;
        }
        pieces_are_sound(game);
        nothing_deadly_came_ahead(game);
        if game.events().len() > 1 {
            next_point_can_be_had(game);
        }
    }
    let replayed = run.recording().to_string().parse::<Recording>().unwrap().play().unwrap();
    let is_same = (replayed.scene(), replayed.score()) == (run.game().scene(), run.game().score());
    ensure(is_same, "a replay gives the same game", run.game());
    run
}

pub fn nothing_deadly_came_ahead(game: &Game) {
    let board = &game.scene().board;
    let is_new = |cell| {
        game.events().iter().any(|event| match event {
            GameEvent::Built(it) | GameEvent::PieceCame(it) => {
                it.cell == cell && it.kind.role == Role::Solid
            }
            _ => false,
        })
    };
    for (_, snake) in game.scene().living() {
        let mut cell = Ok(snake.head().cell);
        for _ in 0..3 {
            let Ok(from) = cell else { break };
            let next = board.beside(from, snake.heading);
            cell = board.destination(from, snake.heading);
            let is_unfair = next.into_iter().chain(cell).any(is_new);
            ensure(!is_unfair, "nothing deadly appears in the three cells ahead", game);
        }
    }
}

/// Where the heads of snakes with no bodies could go, by the rules of movement alone.
fn reach(scene: &Scene) -> HashSet<Cell> {
    let mut scene = scene.clone();
    // Arrows wear out, and gates open again.
    scene.pieces.clear();
    scene.board.set_hurdles(std::iter::empty());
    let start = scene.snake().head().cell;
    let (mut reached, mut pending) = (HashSet::from([start]), vec![start]);
    while let Some(cell) = pending.pop() {
        let head = Snake::new(scene.board.size(), Segment { cell, entered: Direction::Up });
        scene.snakes = [head.clone(), head.mirrored()][..scene.snakes.len()].to_vec();
        let landings = Direction::ALL.into_iter().filter_map(|turn| scene.landing(Some(turn)).ok());
        pending.extend(landings.filter(|&next| reached.insert(next)));
    }
    reached.into_iter().flat_map(|cell| scene.with_twin(cell)).collect()
}

fn next_point_can_be_had(game: &Game) {
    let scene = game.scene();
    ensure(!scene.foods.is_empty(), "there is food", game);
    let mut worn =
        [&keys::BOX, &crates::CAGE, &wires::FENCE, &shields::SHIELD, &drift::WINGS, &magnet::PULL]
            .into_iter()
            .flat_map(|kind| scene.pieces_of(kind));
    ensure(worn.all(|it| scene.foods.contains(&it.cell)), "what a food wears goes with it", game);
    let count = |kind| scene.pieces_of(kind).len();
    let has_errands = count(&keys::KEY) == count(&keys::BOX)
        && [&crates::CRATE, &crates::MARK].map(count) == [count(&crates::CAGE).min(1); 2]
        && (count(&wires::PLUG) + count(&wires::LIVE_PLUG) > 0) == (count(&wires::FENCE) > 0);
    ensure(has_errands, "each lock has its way to be opened", game);

    let reached = reach(scene);
    let mut loose = scene.pieces.iter().filter(|it| it.kind.role.takes_room());
    ensure(loose.all(|piece| reached.contains(&piece.cell)), "each piece can be reached", game);
    let mut unlocked = scene.clone();
    for lock in
        [&keys::BOX, &crates::CAGE, &wires::FENCE].into_iter().flat_map(|it| scene.pieces_of(it))
    {
        unlocked.board.edit_barriers(lock.cell, |barriers| barriers.retain(|&it| it != lock));
    }
    let reached = if unlocked == *scene { reached } else { reach(&unlocked) };
    ensure(scene.foods.iter().all(|food| reached.contains(food)), "each food can be reached", game);
    let has_way_out = |&food: &Cell| {
        let is_passable = |&cell: &Cell| {
            !matches!(scene.board.terrain(cell), Terrain::Solid(_)) && reached.contains(&cell)
        };
        scene.board.neighbours(food).filter(is_passable).count() >= 2
    };
    ensure(scene.foods.iter().all(has_way_out), "no food lies in a dead end", game);
}

#[test]
fn every_pair_is_fair_on_small_and_large_boards() {
    let mut clashes = 0;
    for (seed, twists) in (0..).zip(pairs()) {
        if twists.clash().is_some() {
            clashes += 1;
            continue;
        }
        let mut small = (5..).map(|side| on_board(twists, side, side + 1));
        play_checked(small.find_map(Result::ok).unwrap(), seed, 150);
        let large = on_board(twists, 25, 21).unwrap();
        assert!(play_checked(large, seed, 120).game().tally() > 0, "{large}");
    }
    assert!(clashes * 10 <= pairs().len());
}

#[test]
fn random_larger_sets_are_fair() {
    let among: Vec<_> = Twist::all().collect();
    let mut wins = 0;
    for (cases, max_side, steps) in [(250, 7, 250), (50, 16, 250), (2, 64, 60)] {
        let games = (any::setup_among(max_side, &among), proptest::num::u64::ANY);
        for_all(cases, games, |(setup, seed)| {
            wins += u32::from(play_checked(setup, seed, steps).game().status() == Status::Won);
        });
    }
    assert!(wins >= 10, "{wins}");
}

/// In peace nothing ends the game, so a snake that was stuck would stay so.
#[test]
fn no_pair_leaves_a_living_snake_with_nothing_to_score() {
    for (seed, twists) in (0..).zip(pairs()).filter(|(_, twists)| twists.clash().is_none()) {
        let setup = on_board(twists.with(&peaceful::TWIST, 1), 14, 14).unwrap();
        let mut game = Game::new(setup, seed);
        let mut autopilot = Autopilot::new(&game);
        while game.eaten() < 12 {
            let step = game.step(Some(autopilot.steer(&game)));
            ensure(step.moved && game.steps() < 5000, "the snake goes on scoring", &game);
        }
    }
}

#[test]
fn a_save_restores_every_pair() {
    for setup in pairs().into_iter().filter_map(|twists| on_board(twists, 14, 14).ok()) {
        let mut page = visit(&format!("{setup}&peaceful=on"));
        let mut autopilot = Autopilot::new(page.game());
        while page.game().eaten() < 2 {
            let turn = autopilot.steer(page.game());
            page.press(&[turn]).ticks(1);
        }
        page.send(Pause);
        let reloaded = page.world.open("");
        assert_eq!(reloaded.game().scene(), page.game().scene(), "{setup}");
        assert_eq!(reloaded.summary(), page.summary(), "{setup}");
    }
}
