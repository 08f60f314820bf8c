//! A recording as text. Every code a release has written must play the same in every later one;
//! `docs/formats.md` describes the format, and `tests/fixtures/replays.txt` holds us to it.

use std::fmt;
use std::str::FromStr;

use super::bits::Bits;
use super::recording::Turn;
use super::{CodeError, Recording, envelope};
use crate::engine::{Direction, Param, Params, Setup};

/// The most steps a code may hold.
pub const MAX_STEPS: u32 = 10_000_000;

impl fmt::Display for Recording {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let params = self.setup.params();
        let mut bits = Bits::default();
        bits.write_number(Param::changed(params).count() as u32);
        for param in Param::changed(params) {
            bits.write_number(param as u32);
            bits.write_number(param.get(params).into());
        }
        bits.write(self.seed, u64::BITS);
        bits.write_number(self.steps);
        bits.write_number(self.turns.len() as u32);
        let mut earliest = 0;
        for turn in &self.turns {
            bits.write_number(turn.step - earliest);
            bits.write(turn.direction as u64, 2);
            earliest = turn.step + 1;
        }
        formatter.write_str(&envelope::seal(&bits.to_text()))
    }
}

/// Reads a code, or a whole link with `#replay=CODE` in it.
impl FromStr for Recording {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut bits = Bits::from_text(&envelope::open(text)?).ok_or(CodeError::Altered)?;
        let setup = read_setup(&mut bits)?;
        let seed = bits.read(u64::BITS).ok_or(CodeError::Altered)?;
        let steps = bits.read_number().ok_or(CodeError::Altered)?;
        if steps > MAX_STEPS {
            return Err(CodeError::TooLong);
        }
        let turns = read_turns(&mut bits, steps).filter(|_| bits.is_finished());
        Ok(Self { setup, seed, steps, turns: turns.ok_or(CodeError::Altered)? })
    }
}

fn read_setup(bits: &mut Bits) -> Result<Setup, CodeError> {
    let mut number = || bits.read_number().ok_or(CodeError::Altered);
    let mut params = Params::default();
    for _ in 0..number()? {
        // The checksum held, so an unknown parameter or value is one added after this release.
        let param = Param::ALL.get(number()? as usize).ok_or(CodeError::Newer)?;
        let value = u16::try_from(number()?).map_err(|_| CodeError::Altered)?;
        param.set(&mut params, value).map_err(|_| CodeError::Newer)?;
    }
    Setup::new(params).map_err(|_| CodeError::Altered)
}

fn read_turns(bits: &mut Bits, steps: u32) -> Option<Vec<Turn>> {
    // The count is not trusted with an allocation: the list grows only as real turns are read.
    let mut turns = Vec::new();
    let mut earliest: u32 = 0;
    for _ in 0..bits.read_number()? {
        let step = earliest.checked_add(bits.read_number()?).filter(|&step| step < steps)?;
        turns.push(Turn { step, direction: Direction::ALL[bits.read(2)? as usize] });
        earliest = step + 1;
    }
    Some(turns)
}
