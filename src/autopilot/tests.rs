//! The autopilot, played against the real rules.

use crate::autopilot::{Roads, Spot};
use strum::IntoEnumIterator;

use crate::engine::twists::Twist;
use crate::engine::twists::maze::Maze;
use crate::engine::{Board, Scene, Size};
use crate::{Autopilot, Cell, Game, Status};

fn start(query: &str, seed: u64) -> Game {
    Game::new(query.parse().unwrap(), seed)
}

/// Plays to the end, and looks at the game after every step.
fn play_watched(mut game: Game, watch: &mut dyn FnMut(&mut Game, &Autopilot)) -> Game {
    let mut autopilot = Autopilot::new(&game);
    let area = usize::from(game.scene().board.size().area());
    for _ in 0..20 * area * area {
        game.step(Some(autopilot.steer(&game)));
        if game.status() != Status::Playing {
            return game;
        }
        watch(&mut game, &autopilot);
    }
    panic!("{} never ends", game.setup());
}

fn play(query: &str, seed: u64) -> Game {
    play_watched(start(query, seed), &mut |_, _| ())
}

fn wins(query: &str, games: u64) -> usize {
    (0..games).filter(|&seed| play(query, seed).status() == Status::Won).count()
}

fn assert_wins_on_the_streets(query: &str, seed: u64) {
    let game = start(query, seed);
    assert!(Autopilot::always_wins(game.setup()));
    let roads = Roads::new(&game.scene().board);
    let game = play_watched(game, &mut |game, _| {
        assert!(roads.carry(game.scene().snake()), "{query}&seed={seed}, step {}", game.steps());
    });
    assert_eq!(game.status(), Status::Won, "{query}&seed={seed}");
}

fn sizes(longest_side: u8) -> impl Iterator<Item = Size> {
    (4..=longest_side).flat_map(move |cols| (4..=longest_side).map(move |rows| Size { cols, rows }))
}

/// What the argument in `docs/autopilot.md` assumes of the streets, on every board there is.
#[test]
fn streets_meet_in_junctions_and_reach_every_spot() {
    for (size, wraps) in sizes(64).flat_map(|size| [(size, false), (size, true)]) {
        let roads = Roads::new(&Board::new(size, wraps));
        let mut entries: Vec<Vec<Spot>> = vec![Vec::new(); roads.area()];
        let mut reached = vec![0];
        let mut index = 0;
        while let Some(&spot) = reached.get(index) {
            let [lane, crossing] = roads.exits(spot);
            for exit in [lane].into_iter().chain((crossing != lane).then_some(crossing)) {
                assert!(!roads.exits(exit).contains(&spot), "a two-way street on {size:?}");
                if entries[usize::from(exit)].is_empty() && exit != 0 {
                    reached.push(exit);
                }
                entries[usize::from(exit)].push(spot);
            }
            index += 1;
        }
        assert_eq!(reached.len(), usize::from(size.area()) / 2 * 2, "{size:?}");
        for spot in reached {
            let is_sound = match entries[usize::from(spot)][..] {
                [only] => roads.exits(only) == [spot, spot],
                [one, other] => {
                    let [lane, crossing] = roads.exits(one);
                    lane != crossing && roads.exits(other) == [crossing, lane]
                }
                _ => false,
            };
            assert!(is_sound, "spot {spot} on {size:?}");
        }
    }
}

#[test]
fn every_short_fixed_start_is_on_the_streets_within_a_step() {
    for (Size { cols, rows }, length) in sizes(64).flat_map(|size| [(size, 2), (size, 3)]) {
        let game = start(&format!("size={cols}x{rows}&length={length}"), 0);
        let (board, snake) = (&game.scene().board, game.scene().snake());
        let roads = Roads::new(board);
        if roads.carry(snake) {
            continue;
        }
        // Only a food next to the head can get in the way of the first step.
        for food in board.neighbours(snake.head().cell).filter(|&cell| !snake.covers(cell)) {
            let scene = Scene { foods: vec![food], ..game.scene().clone() };
            let mut game = Game::from_scene(game.setup(), 0, scene);
            game.step(Some(Autopilot::new(&game).steer(&game)));
            assert!(roads.carry(game.scene().snake()), "{}, food at {food:?}", game.setup());
        }
    }
}

#[test]
fn fills_every_small_board() {
    for Size { cols, rows } in sizes(9) {
        for seed in 0..18 {
            let (walls, length) = (seed % 2, seed % 3 + 1);
            let query = format!("size={cols}x{rows}&walls={walls}&length={length}");
            assert_wins_on_the_streets(&query, seed);
        }
    }
}

#[test]
fn fills_thin_and_larger_boards() {
    for (seed, size) in (0..).zip(["4x64", "64x4", "5x41", "41x5", "15x15", "14x17", "20x20"]) {
        for walls in ["on", "off"] {
            assert_wins_on_the_streets(&format!("size={size}&walls={walls}"), seed);
        }
    }
}

#[test]
fn wins_wherever_the_food_is_put() {
    let spites: [fn(&Scene, Cell) -> u8; 4] = [
        |scene, cell| cell.distance(scene.snake().head().cell),
        |scene, cell| cell.distance(scene.snake().tail().cell),
        |scene, cell| u8::MAX - cell.distance(scene.snake().head().cell),
        // The far corner and its neighbour on the diagonal share a spot on boards with odd sides.
        |scene, cell| {
            let Size { cols, rows } = scene.board.size();
            let (left, up) = (cols - cell.x, rows - cell.y);
            if left == up && left <= 2 { 0 } else { left + up }
        },
    ];
    for (Size { cols, rows }, spite) in sizes(7).flat_map(|size| spites.map(|spite| (size, spite)))
    {
        let mut length = 0;
        let game = play_watched(start(&format!("size={cols}x{rows}"), 0), &mut |game, _| {
            let mut scene = game.scene().clone();
            if std::mem::replace(&mut length, scene.snake().length()) != length {
                let free = scene.board.size().cells().filter(|&cell| !scene.snake().covers(cell));
                scene.foods = vec![free.min_by_key(|&cell| spite(&scene, cell)).unwrap()];
                *game = Game::from_scene(game.setup(), 0, scene);
            }
        });
        assert_eq!(game.status(), Status::Won, "{cols}x{rows}");
    }
}

#[test]
fn fills_10x10_in_few_steps() {
    let steps: u32 = (1..=100).map(|seed| play("size=10&length=1", seed).steps()).sum();
    assert!(steps / 100 <= 910, "{} steps a game", steps / 100);
}

#[test]
fn plans_a_walk_from_the_head_to_the_food() {
    let mut cells_planned = 0;
    play_watched(start("size=10", 1), &mut |game, autopilot| {
        let plan = autopilot.plan(game);
        let from = game.snake().take(1).chain(plan.iter().copied());
        assert!(from.zip(&plan).all(|(from, &to)| from.distance(to) == 1));
        assert!(plan.last().is_none_or(|last| game.scene().foods.contains(last)));
        cells_planned += plan.len();
    });
    assert!(cells_planned > 1000);
}

#[test]
fn a_new_autopilot_finishes_a_game_under_way() {
    let mut game = start("size=9", 1);
    let mut autopilot = Autopilot::new(&game);
    while game.score() < 60 {
        game.step(Some(autopilot.steer(&game)));
    }
    assert_eq!(play_watched(game, &mut |_, _| ()).status(), Status::Won);
}

#[test]
fn twists_that_build_nothing_leave_it_on_the_streets() {
    for twist in ["foods=9", "bonus=on", "peaceful=on", "foods=3&bonus=on&walls=off"] {
        for size in [5, 7, 8] {
            let query = format!("size={size}&{twist}");
            assert!(!Autopilot::always_wins(query.parse().unwrap()));
            assert_eq!(wins(&query, 8), 8, "{query}");
        }
    }
}

#[test]
fn mostly_wins_from_other_starts_and_among_walls() {
    let starts = ["size=9&start=random", "size=12&length=72", "size=8&length=20&start=random"];
    let mazes: Vec<_> = Maze::iter().map(|maze| format!("size=14&maze={}", maze.name())).collect();
    for query in mazes.iter().map(String::as_str).chain(starts).chain(["size=12&portals=on"]) {
        assert!(wins(query, 8) >= 6, "{query}");
    }
}

#[test]
fn never_plans_a_reversal_while_short() {
    for seed in 0..200 {
        let mut game = start("size=14&maze=rooms&foods=2&length=1", seed);
        let mut autopilot = Autopilot::new(&game);
        while game.score() < 4 {
            assert!(game.step(Some(autopilot.steer(&game))).moved, "seed {seed}");
        }
    }
}

#[test]
fn ends_every_game_among_rocks_with_a_fair_score() {
    let everything = "&maze=pillars&portals=on&foods=3&bonus=on&start=random&walls=off";
    for twists in ["", everything] {
        let query = format!("size=12&rocks=on{twists}");
        let lengths: usize = (0..8).map(|seed| play(&query, seed).snake().count()).sum();
        assert!(lengths / 8 >= 40, "{query}: {}", lengths / 8);
    }
}

#[test]
fn wins_most_games_among_rocks() {
    assert!(wins("size=12&rocks=on", 20) >= 15);
}

#[test]
fn scores_25_with_each_twist_alone() {
    for twist in Twist::switches() {
        let reaches_25 = |&seed: &u64| {
            let mut game = start(&format!("size=15&{}=on", twist.name), seed);
            let mut autopilot = Autopilot::new(&game);
            while game.status() == Status::Playing && game.score() < 25 && game.steps() < 9000 {
                game.step(Some(autopilot.steer(&game)));
            }
            game.score() >= 25
        };
        let count = (1..=100).filter(reaches_25).count();
        assert!(count >= 90, "{twist:?}: {count}");
    }
}

/// Rocks can make such a game impossible to win, and nothing can lose it.
#[test]
fn keeps_eating_in_a_peaceful_game_among_rocks() {
    for seed in 0..4 {
        let mut game = start("size=8&rocks=on&peaceful=on", seed);
        let mut autopilot = Autopilot::new(&game);
        for _ in 0..4 {
            let score = game.score();
            for _ in 0..3000 {
                game.step(Some(autopilot.steer(&game)));
            }
            assert!(game.score() > score || game.status() == Status::Won, "seed {seed}");
        }
    }
}

#[test]
fn goes_out_of_its_way_to_hatch_eggs() {
    let mut eggs = 0;
    for seed in 0..10 {
        let mut game = start("size=15&length=6&nests=on", seed);
        let mut autopilot = Autopilot::new(&game);
        while game.status() == Status::Playing && game.eaten() < 20 {
            eggs += u32::from(game.step(Some(autopilot.steer(&game))).bonus > 0);
        }
    }
    assert!(eggs >= 20, "{eggs}");
}
