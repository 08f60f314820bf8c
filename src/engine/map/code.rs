//! A map as bits, and with its parameters as a code. `docs/formats.md` describes both.

use super::{Map, Mark, NAME_BYTES, portal_numbers};
use crate::code::{Bits, CodeError, envelope};
use crate::engine::{Cell, CellSet, Direction, Params, Size};

/// Of the format, and of the rules.
const VERSIONS: &str = "11";
/// The most detailed map of the largest size takes under two thirds as many characters.
const LONGEST_BODY: usize = 5000;
const CELL_BITS: u32 = 12;

impl Params {
    /// If it has a map.
    pub fn map_code(&self) -> Option<String> {
        let (map, mut bits) = (self.map.as_ref()?, Bits::default());
        self.write(&mut bits);
        map.write(&mut bits);
        Some(envelope::seal(VERSIONS, &bits.to_text()))
    }

    /// Reads a code, or a whole link with `map=CODE` in it.
    pub fn from_map_code(text: &str) -> Result<Self, CodeError> {
        let mut bits = Bits::from_text(&body_of(text)?).ok_or(CodeError::Altered)?;
        let params = Self::read(&mut bits)?;
        let map = Map::read(&mut bits, params.size).filter(|_| bits.is_finished());
        Ok(params.on_map(map.ok_or(CodeError::Altered)?))
    }

    /// Checks that a code is whole and of a known version, without reading what it holds.
    pub fn verify_map_code(text: &str) -> Result<(), CodeError> {
        body_of(text).map(drop)
    }
}

fn body_of(text: &str) -> Result<String, CodeError> {
    match envelope::open(text, &["map="])? {
        contents if contents.versions != VERSIONS => Err(CodeError::Newer),
        contents if contents.body.len() > LONGEST_BODY => Err(CodeError::TooLong),
        contents => Ok(contents.body),
    }
}

impl Map {
    /// All but its size.
    pub fn write(&self, bits: &mut Bits) {
        let write_cell =
            |bits: &mut Bits, cell| bits.write(self.size.index(cell) as u64, CELL_BITS);
        bits.write_number(self.name.len() as u32);
        self.name.bytes().for_each(|byte| bits.write(byte.into(), u8::BITS));
        write_cell(bits, self.head);
        bits.write(self.heading as u64, 2);
        for number in portal_numbers() {
            bits.write_number(self.ends(number).count() as u32);
            self.ends(number).for_each(|end| write_cell(bits, end));
        }
        self.write_runs(bits, &self.walls);
        self.write_runs(bits, &self.foods);
    }

    /// The lengths of the runs of cells that are in turn out of the set and in it.
    fn write_runs(&self, bits: &mut Bits, set: &CellSet) {
        let (mut is_in, mut run) = (false, 0);
        for cell in self.size.cells() {
            if set.has(cell) != is_in {
                bits.write_number(std::mem::take(&mut run));
                is_in = !is_in;
            }
            run += 1;
        }
        bits.write_number(run);
    }

    pub fn read(bits: &mut Bits, size: Size) -> Option<Self> {
        let count =
            |bits: &mut Bits, most: usize| bits.read_number().filter(|&it| it as usize <= most);
        let name =
            (0..count(bits, NAME_BYTES)?).map(|_| bits.read(u8::BITS).map(|byte| byte as u8));
        let mut map =
            Self::blank(size).named(str::from_utf8(&name.collect::<Option<Vec<u8>>>()?).ok()?);
        map.draw(read_cell(bits, size)?, Mark::Head(Direction::ALL[bits.read(2)? as usize]));
        for number in portal_numbers() {
            for _ in 0..count(bits, 2)? {
                map.draw(read_cell(bits, size)?, Mark::Portal(number));
            }
        }
        for mark in [Mark::Wall, Mark::Food] {
            let (mut place, mut is_in) = (0, false);
            while place < size.area() {
                let end = place + count(bits, (size.area() - place).into())? as u16;
                (place..end).filter(|_| is_in).for_each(|place| map.draw(size.cell(place), mark));
                (place, is_in) = (end, !is_in);
            }
        }
        Some(map)
    }
}

fn read_cell(bits: &mut Bits, size: Size) -> Option<Cell> {
    let place = bits.read(CELL_BITS)? as u16;
    (place < size.area()).then(|| size.cell(place))
}
