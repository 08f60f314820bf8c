//! A pair of portals. Their places depend on the setup alone, so bests stay comparable.

use super::{Family, Misfit, Mode, Rules, SHORT_START, Twist, Values};
use crate::engine::{Board, Cell, Demo, Direction, PieceKind, Role, Size, Terrain, pose};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "portals",
    id: 11,
    label: Text::Portals,
    line: Some(Text::PortalsLine),
    family: Family::Ground,
    values: Values::Switch,
    pieces: &[&PORTAL],
    modes: &[Mode {
        id: "portals",
        name: Text::Portals,
        line: Text::PortalsLine,
        query: "size=15&speed=gentle&portals=on",
        picture: Demo { query: "size=7&portals=on&length=8", seed: 19, moves: "uurrr" },
    }],
    rules: |_| Box::new(Portals),
};

pub const PORTAL: PieceKind =
    PieceKind { name: "portal", label: Text::PortalPiece, mark: '@', role: Role::Neutral };

#[derive(Clone, Debug)]
struct Portals;

impl Rules for Portals {
    fn leaves_moves_alone(&self) -> bool {
        true
    }

    fn longest_start(&self) -> u16 {
        SHORT_START
    }

    fn obstructs(&self) -> bool {
        true
    }

    fn lay_out(&self, board: &mut Board, length: u16) -> Result<(), Misfit> {
        let size @ Size { cols, rows } = board.size();
        let opposite = |cell: Cell| size.opposite(cell);
        let ideal = Cell { x: cols - 1 - cols / 4, y: rows / 4 };
        let mut sites: Vec<Cell> = size
            .cells()
            .filter(|&cell| cell.y < size.middle_row())
            .filter(|&cell| is_in_clearing(board, cell) && is_in_clearing(board, opposite(cell)))
            .filter(|&cell| cell.distance(opposite(cell)) > 2)
            .collect();
        while let Some(nearest) = (0..sites.len()).min_by_key(|&site| sites[site].distance(ideal)) {
            let entry = sites.remove(nearest);
            let mut built = board.clone();
            built.build(PORTAL.at(entry), Terrain::Portal(opposite(entry)));
            built.build(PORTAL.at(opposite(entry)), Terrain::Portal(entry));
            let scene = pose::fixed_scene(built, length);
            if pose::is_safe(&scene) {
                *board = scene.board;
                return Ok(());
            }
        }
        Err(Misfit::NoRoom)
    }
}

/// With all eight cells around it open, a portal makes no dead end and cuts nothing off.
fn is_in_clearing(board: &Board, cell: Cell) -> bool {
    let open = |from: Cell, way: Direction| {
        board.size().inside(from, way).filter(|&next| board.is_open(next))
    };
    let side_and_corner = |way: Direction| open(open(cell, way)?, way.turned(1));
    board.is_open(cell) && Direction::ALL.into_iter().all(|way| side_and_corner(way).is_some())
}
