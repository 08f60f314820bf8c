//! Maps: boards that somebody drew. Stages, puzzles and the editor all use this one form.

mod code;
mod dead_ends;
mod fault;
mod layout;
mod rows;
mod text;

use arrayvec::ArrayString;

pub use fault::{MapFault, MapProblem};

use super::{Cell, CellSet, Direction, Size};
use crate::text::is_a_command;

const PORTAL_PAIRS: usize = 9;
/// Thirty characters of any script.
const NAME_BYTES: usize = 90;

/// What is drawn on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Open,
    Wall,
    Food,
    Head(Direction),
    /// An end of the pair with this number, from 1.
    Portal(u8),
}

/// It always has a head, but may have [faults](Map::faults). Its size is fixed, so that a setup
/// stays `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Map {
    name: ArrayString<NAME_BYTES>,
    size: Size,
    walls: CellSet,
    foods: CellSet,
    /// The ends of each pair, as places in reading order, sorted.
    portals: [[Option<u16>; 2]; PORTAL_PAIRS],
    head: Cell,
    heading: Direction,
}

impl Map {
    pub const fn blank(size: Size) -> Self {
        Self {
            name: ArrayString::new_const(),
            size,
            walls: CellSet::EMPTY,
            foods: CellSet::EMPTY,
            portals: [[None; 2]; PORTAL_PAIRS],
            head: Cell { x: size.cols / 4, y: size.middle_row() },
            heading: Direction::Right,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Takes as much of it as fits, on one line.
    pub fn named(mut self, name: &str) -> Self {
        self.name.clear();
        let letters = name.chars().map(|it| if is_a_command(it) { ' ' } else { it });
        for letter in letters.skip_while(|it| it.is_whitespace()) {
            if self.name.try_push(letter).is_err() {
                break;
            }
        }
        self.name.truncate(self.name.trim_end().len());
        self
    }

    /// The name gives way to what follows it.
    pub fn named_with_suffix(self, name: &str, suffix: &str) -> Self {
        let room = NAME_BYTES.saturating_sub(suffix.len());
        let fitting = name.char_indices().take_while(|(at, letter)| at + letter.len_utf8() <= room);
        self.named(&(fitting.map(|(_, letter)| letter).collect::<String>() + suffix))
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub const fn head(&self) -> Cell {
        self.head
    }

    pub const fn heading(&self) -> Direction {
        self.heading
    }

    /// In reading order.
    pub fn foods(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.foods.has(cell))
    }

    pub fn has_food(&self) -> bool {
        self.foods != CellSet::EMPTY
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        let place = Some(self.size.index(cell) as u16);
        match self.portals.iter().position(|ends| ends.contains(&place)) {
            Some(pair) => Mark::Portal(pair as u8 + 1),
            None if cell == self.head => Mark::Head(self.heading),
            None if self.walls.has(cell) => Mark::Wall,
            None if self.foods.has(cell) => Mark::Food,
            None => Mark::Open,
        }
    }

    /// Nothing goes over the head, and no portal gets a third end.
    pub fn draw(&mut self, cell: Cell, mark: Mark) {
        if cell == self.head && !matches!(mark, Mark::Head(_)) {
            return;
        }
        let place = self.size.index(cell) as u16;
        self.walls.remove(cell);
        self.foods.remove(cell);
        self.portals.iter_mut().flatten().for_each(|end| _ = end.take_if(|end| *end == place));
        match mark {
            Mark::Open => {}
            Mark::Wall => self.walls.add(cell),
            Mark::Food => self.foods.add(cell),
            Mark::Head(heading) => (self.head, self.heading) = (cell, heading),
            Mark::Portal(number) => {
                let ends = &mut self.portals[usize::from(number) - 1];
                ends.iter_mut()
                    .filter(|end| end.is_none())
                    .take(1)
                    .for_each(|end| *end = Some(place));
            }
        }
        self.portals
            .iter_mut()
            .for_each(|[one, other]| (*one, *other) = ((*one).min(*other), (*one).max(*other)));
    }

    /// The ends that the pair with this number has.
    fn ends(&self, number: u8) -> impl Iterator<Item = Cell> {
        self.portals[usize::from(number) - 1].into_iter().flatten().map(|end| self.size.cell(end))
    }

    /// The number of a pair that lacks one end, or else both.
    pub fn next_portal(&self) -> Option<u8> {
        let with_ends = |count| portal_numbers().find(|&number| self.ends(number).count() == count);
        with_ends(1).or_else(|| with_ends(0))
    }

    /// It keeps the top left corner, and the head.
    pub fn resized(&self, size: Size) -> Self {
        let head = Cell { x: self.head.x.min(size.cols - 1), y: self.head.y.min(size.rows - 1) };
        let mut map = Self { name: self.name, head, heading: self.heading, ..Self::blank(size) };
        let kept = self.size.cells().filter(|cell| cell.x < size.cols && cell.y < size.rows);
        kept.for_each(|cell| map.draw(cell, self.mark(cell)));
        map
    }
}

fn portal_numbers() -> impl Iterator<Item = u8> {
    1..=PORTAL_PAIRS as u8
}
