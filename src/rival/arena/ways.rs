//! The way to a goal that leaves a snake room.

use std::cmp::Reverse;

use super::outlook::Outlook;
use crate::engine::arena::Life;
use crate::engine::{Cell, CellSet, Direction};

/// A way is roomy enough if it opens on so many cells for each move that the snake looks ahead.
const ROOM_PER_MOVE: u32 = 4;

/// `None` if every way is shut.
pub fn towards(it: &Outlook<'_>, goal: Cell) -> Option<Direction> {
    let (open, is_wary) = (open_cells(it), !it.slips("rash", it.talent.rashness));
    // Another head may shut any gap that it is about to reach.
    let mut lasting = open;
    for other in it.neighbours.iter().filter(|_| is_wary) {
        let next = it.scene.board.neighbours(other.head().cell);
        next.chain(it.scene.runway(other).take(2))
            .filter(|&cell| cell != goal)
            .for_each(|cell| lasting.remove(cell));
    }
    // Straight on comes first, and so wins a tie.
    let options = Direction::BENDS.into_iter().filter_map(|quarters| {
        let turn = it.own.heading.turned(quarters);
        Some((turn, it.beside(turn).filter(|&cell| open.has(cell))?))
    });
    let drawbacks = |&(_, cell): &(Direction, Cell)| {
        let Reach { room, moves } = reach(it, &lasting, cell, goal);
        (Reverse(room), is_wary && is_contested(it, cell), moves, cell.distance(goal))
    };
    options.min_by_key(drawbacks).map(|(turn, _)| turn)
}

/// Whether another snake has only just come onto the cell ahead, and it is too slow to see that.
pub fn is_caught_out(it: &Outlook<'_>) -> bool {
    let ahead = it.beside(it.own.heading);
    let is_cut_off = it.scene.living().any(|(number, other)| {
        let entrant = it.arena.entrants[number];
        let fresh = usize::from(entrant.life == Life::Moving) + usize::from(entrant.is_boosting);
        other.cells().take(fresh).any(|cell| Some(cell) == ahead)
    });
    is_cut_off && it.slips("slow", it.talent.slowness)
}

/// Whether a snake that is no shorter could enter it too.
fn is_contested(it: &Outlook<'_>, cell: Cell) -> bool {
    let mut longer = it.neighbours.iter().filter(|other| other.length() >= it.own.length());
    longer.any(|other| other.head().cell.distance(cell) == 1)
}

fn open_cells(it: &Outlook<'_>) -> CellSet {
    let (size, mut open) = (it.scene.board.size(), CellSet::EMPTY);
    open.0[..size.rows.into()].fill(u64::MAX >> (u64::BITS - u32::from(size.cols)));
    it.scene.living().for_each(|(_, snake)| snake.cells().for_each(|cell| open.remove(cell)));
    open
}

struct Reach {
    /// In cells, up to as many as are enough.
    room: u32,
    /// To the goal, or the most that there can be.
    moves: u8,
}

/// Floods from this cell, for as many moves as the snake looks ahead.
fn reach(it: &Outlook<'_>, open: &CellSet, from: Cell, goal: Cell) -> Reach {
    let (mut flood, mut moves) = (CellSet::from_iter([from]), u8::MAX);
    for made in 0..it.talent.foresight {
        if flood.has(goal) {
            moves = moves.min(made);
        }
        let rows =
            from.y.saturating_sub(made + 1)..it.scene.board.size().rows.min(from.y + made + 2);
        let mut above = 0;
        for y in rows.map(usize::from) {
            let (row, below) = (flood.0[y], flood.0.get(y + 1).copied().unwrap_or(0));
            flood.0[y] |= (row << 1 | row >> 1 | above | below) & open.0[y];
            above = row;
        }
    }
    let room: u32 = flood.0.iter().map(|row| row.count_ones()).sum();
    Reach { room: room.min(ROOM_PER_MOVE * u32::from(it.talent.foresight)), moves }
}
