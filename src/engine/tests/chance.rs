//! The generator, and where it puts food.

use crate::engine::{Cell, Game, Random, Size};

use crate::testing::picture::given_seed;
use crate::testing::players::{chase, tour};
use crate::testing::setup;

fn draws<const N: usize>(mut random: Random) -> [u64; N] {
    std::array::from_fn(|_| random.next_u64())
}

#[test]
fn the_generator_is_splitmix64() {
    let from_zero = [0xE220_A839_7B1D_CDAF, 0x6E78_9E6A_A1B9_65F4, 0x06C4_5D18_8009_454F];
    assert_eq!(draws(Random::new(0)), from_zero);
    let from_1234567 = [6457827717110365317, 3203168211198807973, 9817491932198370423];
    assert_eq!(draws(Random::new(1_234_567)), from_1234567);
}

#[test]
fn streams_are_frozen() {
    assert_eq!(draws(Random::stream(0, "food", 0)), [11100361422729955109, 9491700067984218831]);
    assert_eq!(
        draws(Random::stream(u64::MAX, "rock", 7)),
        [14472124866417574387, 14528532247909487950]
    );
}

#[test]
fn the_search_for_a_cell_finds_the_only_one_or_ends_with_none() {
    let (size, corner) = (Size::square(64), Cell { x: 63, y: 63 });
    for seed in 0..20 {
        assert_eq!(Random::new(seed).first_cell(size, &|cell| cell == corner), Some(corner));
        assert_eq!(Random::new(seed).first_cell(size, &|_| false), None);
    }
}

/// Checks that every count is within four standard deviations of an equal share.
#[track_caller]
fn assert_uniform(cells: &[Cell], sample: impl Iterator<Item = Cell>) {
    let mut counts = vec![0.0_f64; cells.len()];
    sample.for_each(|drawn| counts[cells.iter().position(|&cell| cell == drawn).unwrap()] += 1.0);
    let share = counts.iter().sum::<f64>() / cells.len() as f64;
    assert!(counts.iter().all(|count| (count - share).abs() < 4.0 * share.sqrt()), "{counts:?}");
}

#[test]
fn food_is_equally_likely_on_every_free_cell() {
    let game = |seed| given_seed(seed, "", "..#.. >>>v. .L<<. o....").game;
    let scene = game(0).scene().clone();
    let is_free = |&cell: &Cell| scene.board.is_open(cell) && !scene.snake().covers(cell);
    let free: Vec<Cell> = scene.board.size().cells().filter(is_free).collect();
    assert_uniform(&free, (0..11_000).flat_map(|seed| game(seed).scene().foods.clone()));
}

#[test]
fn food_is_equally_likely_on_a_crowded_board_too() {
    let size = Size::square(20);
    let free = [0, 1, 199, 398, 399].map(|index| size.cell(index));
    let nth = |n| Random::stream(1, "food", n).first_cell(size, &|cell| free.contains(&cell));
    assert_uniform(&free, (0..10_000).map(|n| nth(n).unwrap()));
}

#[test]
fn the_nth_food_is_the_first_free_candidate_however_the_game_was_played() {
    for (seed, player) in (0..20).flat_map(|seed| [chase, tour].map(|player| (seed, player))) {
        let mut game = Game::new(setup("size=8"), seed);
        for _ in 0..300 {
            if game.step(Some(player(&game))).ate {
                let Some(food) = game.foods().next() else { break };
                let scene = game.scene();
                let candidates = Random::stream(seed, "food", game.eaten());
                let is_free = |cell| !scene.snake().covers(cell);
                assert_eq!(Some(food), candidates.first_cell(scene.board.size(), &is_free));
            }
        }
        assert!(game.eaten() >= 4);
    }
}

#[test]
fn bonuses_and_peace_do_not_move_the_food_or_the_start() {
    for seed in 0..20 {
        let mut plain = Game::new(setup("size=10&start=random&foods=2"), seed);
        let mut twisted = Game::new(setup("size=10&start=random&foods=2&bonus=1&peaceful=1"), seed);
        while plain.eaten() < 12 {
            assert!(plain.foods().eq(twisted.foods()) && plain.snake().eq(twisted.snake()));
            let turn = Some(chase(&plain));
            twisted.step(turn);
            if !plain.step(turn).moved || plain.is_fatal(Some(chase(&plain))) {
                break;
            }
        }
        assert!(plain.eaten() > 5, "seed {seed} never met a bonus");
    }
}

#[test]
fn rocks_move_food_only_by_covering_its_cell() {
    for seed in 0..20 {
        let mut plain = Game::new(setup("size=16"), seed);
        let mut rocky = Game::new(setup("size=16&rocks=on"), seed);
        while plain.eaten() < 10 && plain.foods().eq(rocky.foods()) {
            let turn = Some(chase(&rocky));
            assert!(rocky.step(turn).moved && plain.step(turn).moved);
        }
        let is_covered = plain.foods().all(|food| !rocky.scene().board.is_open(food));
        assert!(is_covered || plain.foods().eq(rocky.foods()), "seed {seed}");
    }
}
