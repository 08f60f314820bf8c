//! A map as text, with one character a cell.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::rows::{rows_of, spaced_rows_of};
use super::{Map, MapFault, MapProblem, Mark};
use crate::engine::{Cell, Direction, Size};

/// In the order of [`Direction::ALL`].
const HEADS: [char; 4] = ['^', '>', 'v', '<'];

impl Map {
    /// Far more than the largest map, however it is indented. Nothing after it is looked at.
    pub const MOST_TEXT_BYTES: usize = 100_000;

    /// Whether it is nearly all marks, though it may have a fault.
    pub fn is_meant_by(text: &str) -> bool {
        let letters: Vec<char> = rows_of(text).concat();
        let marks = letters.iter().filter(|letter| ".#* \t".contains(**letter)).count();
        marks * 4 > letters.len() * 3
    }
}

impl Mark {
    fn letter(self) -> char {
        match self {
            Self::Open => '.',
            Self::Wall => '#',
            Self::Food => '*',
            Self::Head(heading) => HEADS[heading as usize],
            Self::Portal(number) => char::from(b'0' + number),
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        let portals = super::portal_numbers().map(Self::Portal);
        let plain = [Self::Open, Self::Wall, Self::Food].into_iter();
        plain.chain(Direction::ALL.map(Self::Head)).chain(portals).find(|it| it.letter() == letter)
    }
}

impl fmt::Display for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.size.cells() {
            if cell.x == 0 && cell.y > 0 {
                formatter.write_char('\n')?;
            }
            formatter.write_char(self.mark(cell).letter())?;
        }
        Ok(())
    }
}

/// It finds what is wrong with the text. [`Map::faults`] finds what is wrong with the drawing.
impl FromStr for Map {
    type Err = MapFault;

    fn from_str(text: &str) -> Result<Self, MapFault> {
        let map = Self::of_rows(&rows_of(text)).or_else(|fault| {
            spaced_rows_of(text).map_or(Err(fault), |rows| Self::of_rows(&rows))
        })?;
        let beyond = MapProblem::TooLarge.at(Cell { x: 0, y: map.size.rows });
        if text.len() > Self::MOST_TEXT_BYTES { Err(beyond) } else { Ok(map) }
    }
}

impl Map {
    fn of_rows(rows: &[Vec<char>]) -> Result<Self, MapFault> {
        let size = size_of(rows)?;
        let mut marks = Vec::new();
        for (cell, &letter) in size.cells().zip(rows.iter().flatten()) {
            marks.push((
                cell,
                Mark::from_letter(letter).ok_or(MapProblem::Unknown(letter).at(cell))?,
            ));
        }
        let mut map = Self::blank(size);
        let mut heads = marks.iter().filter(|(_, mark)| matches!(mark, Mark::Head(_)));
        let &(cell, head) = heads.next().ok_or(MapProblem::NoHead.at(size.cell(0)))?;
        if let Some(&(second, _)) = heads.next() {
            return Err(MapProblem::SecondHead.at(second));
        }
        map.draw(cell, head);
        for (cell, mark) in marks {
            map.draw(cell, mark);
            if map.mark(cell) != mark {
                return Err(MapProblem::ThirdEnd.at(cell));
            }
        }
        Ok(map)
    }
}

fn size_of(rows: &[Vec<char>]) -> Result<Size, MapFault> {
    let (least, most) = (usize::from(Size::MIN_SIDE), usize::from(Size::MAX_SIDE));
    let at =
        |problem: MapProblem, x: usize, y: usize| Err(problem.at(Cell { x: x as u8, y: y as u8 }));
    if rows.len() > most {
        return at(MapProblem::TooLarge, 0, most);
    }
    if let Some(y) = rows.iter().position(|row| row.len() > most) {
        return at(MapProblem::TooLarge, most, y);
    }
    // The odd row out is at fault, even if it is the first.
    let rows_as_wide =
        |&width: &usize| (rows.iter().filter(|row| row.len() == width).count(), width);
    let Some(width) = rows.iter().map(Vec::len).max_by_key(rows_as_wide) else {
        return at(MapProblem::Empty, 0, 0);
    };
    match rows.iter().map(Vec::len).enumerate().find(|&(_, cells)| cells != width) {
        Some((y, cells)) if cells < width => at(MapProblem::ShortRow(width as u8), cells, y),
        Some((y, _)) => at(MapProblem::LongRow(width as u8), width, y),
        None if width < least => at(MapProblem::TooSmall, width, 0),
        None if rows.len() < least => at(MapProblem::TooSmall, 0, rows.len()),
        None => Ok(Size { cols: width as u8, rows: rows.len() as u8 }),
    }
}
