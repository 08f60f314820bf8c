//! Every second food leaves a rock, where it spoils no route.

use super::{Family, Mode, Rules, Twist, Values};
use crate::engine::{Board, Cell, Demo, Direction, GameState, Obstacle, PieceKind, Role, Terrain};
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
        if !game.has_just_eaten() || !game.eaten.is_multiple_of(FOODS_PER_ROCK) {
            return;
        }
        let scene = &game.scene;
        let board = &scene.board;
        // The search for cuts knows nothing of twins, or of cells that will open again.
        let is_plain = !scene.is_mirrored && board.barriers().is_empty();
        let cuts = cut_cells(board, scene.snake().head().cell);
        let spoils_nothing = |cell: Cell| {
            !cuts[board.size().index(cell)]
                && scene.runway(scene.snake()).all(|ahead| ahead != cell)
                && board.neighbours(cell).all(|neighbour| can_lose_a_side(board, neighbour))
        };
        let is_harmless = |cell: Cell| {
            scene.is_vacant(cell)
                && if is_plain { spoils_nothing(cell) } else { scene.may_block(cell) }
        };
        let candidates = game.random("rock", game.eaten);
        if let Some(cell) = candidates.first_cell(board.size(), &is_harmless) {
            game.build(ROCK.at(cell), Terrain::Solid(Obstacle::Rock));
        }
    }
}

fn can_lose_a_side(board: &Board, cell: Cell) -> bool {
    match board.terrain(cell) {
        Terrain::Open => board.open_neighbours(cell).count() > 2,
        Terrain::Portal(_) => false,
        Terrain::Solid(_) | Terrain::Barred(_) => true,
    }
}

/// Marks the cells whose loss would split the open ones, in one depth-first walk (Hopcroft and
/// Tarjan's articulation points). The root is always marked, so pass one that cannot take a rock.
fn cut_cells(board: &Board, root: Cell) -> Vec<bool> {
    struct Visit {
        cell: Cell,
        sides_tried: usize,
        /// The earliest visit that this cell or anything found from it touches.
        earliest: u16,
    }

    let size = board.size();
    let mut cuts = vec![false; size.area().into()];
    let mut visited_at = vec![0; cuts.len()];
    let mut visits = 1;
    visited_at[size.index(root)] = visits;
    let mut path = vec![Visit { cell: root, sides_tried: 0, earliest: visits }];
    while let Some(visit) = path.last_mut() {
        let Some(&side) = Direction::ALL.get(visit.sides_tried) else {
            let earliest = visit.earliest;
            path.pop();
            if let Some(parent) = path.last_mut() {
                cuts[size.index(parent.cell)] |= earliest >= visited_at[size.index(parent.cell)];
                parent.earliest = parent.earliest.min(earliest);
            }
            continue;
        };
        visit.sides_tried += 1;
        let Some(cell) = board.beside(visit.cell, side).filter(|&cell| board.is_open(cell)) else {
            continue;
        };
        match visited_at[size.index(cell)] {
            0 => {
                visits += 1;
                visited_at[size.index(cell)] = visits;
                path.push(Visit { cell, sides_tried: 0, earliest: visits });
            }
            earlier => visit.earliest = visit.earliest.min(earlier),
        }
    }
    cuts
}
