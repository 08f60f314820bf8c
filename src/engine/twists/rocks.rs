//! Every second food leaves a rock, where it spoils no route.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{
    Board, Cell, Demo, GameState, Obstacle, PieceKind, Role, Scene, Terrain, cut_cells,
};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "rocks",
    id: 12,
    label: Text::Rocks,
    line: Some(Text::RocksLine),
    family: Family::Ground,
    values: Values::Switch,
    pieces: &[&ROCK],
    modes: &[Mode {
        id: "rocks",
        name: Text::Rocks,
        line: Text::RocksLine,
        query: "size=15&speed=gentle&rocks=on",
        picture: Demo {
            query: "size=7&rocks=on&length=2",
            seed: 466,
            moves: "rdluuuurrrrdddldllldrr",
        },
    }],
    rules: |_| Box::new(Rocks),
};

pub const ROCK: PieceKind =
    PieceKind { name: "rock", label: Text::RockPiece, mark: 'o', role: Role::Solid };

const FOODS_PER_ROCK: u32 = 2;

#[derive(Clone, Debug)]
struct Rocks;

impl Rules for Rocks {
    fn leaves_moves_alone(&self) -> bool {
        true
    }

    fn obstructs(&self) -> bool {
        true
    }

    fn after_food(&mut self, game: &mut GameState) {
        if !game.has_just_eaten() || !falls_on_meal(game.eaten) {
            return;
        }
        let candidates = game.random("rock", game.eaten);
        let cell = candidates.first_cell(game.scene.board.size(), &may_fall(&game.scene));
        if let Some(cell) = cell {
            game.build(ROCK.at(cell), Terrain::Solid(Obstacle::Rock));
        }
    }
}

/// Meals are counted from 1.
pub const fn falls_on_meal(number: u32) -> bool {
    number.is_multiple_of(FOODS_PER_ROCK)
}

/// Tells whether a rock could fall on a cell of this scene.
pub fn may_fall(scene: &Scene) -> impl Fn(Cell) -> bool {
    let board = &scene.board;
    // The search for cuts knows nothing of other snakes, or of cells that will open again.
    let is_plain = scene.snakes.len() == 1 && board.barriers().is_empty();
    let cuts = cut_cells(board, scene.snake().head().cell);
    let spoils_nothing = move |cell: Cell| {
        !cuts[board.size().index(cell)]
            && scene.runway(scene.snake()).all(|ahead| ahead != cell)
            && board.neighbours(cell).all(|neighbour| can_lose_a_side(board, neighbour))
    };
    move |cell| {
        scene.is_vacant(cell) && if is_plain { spoils_nothing(cell) } else { scene.may_block(cell) }
    }
}

/// Whether a rock may fall beside this cell.
pub fn can_lose_a_side(board: &Board, cell: Cell) -> bool {
    match board.terrain(cell) {
        Terrain::Open => board.open_neighbours(cell).count() > 2,
        Terrain::Portal(_) => false,
        Terrain::Solid(_) | Terrain::Barred(_) => true,
    }
}
