//! The body of a code in format 1. It is released, so its layout never changes.

use super::bits::Bits;
use super::recording::Turn;
use super::{CodeError, MAX_STEPS, Recording};
use crate::engine::{Direction, Param, Params, Setup};

pub fn write(recording: &Recording) -> String {
    let mut bits = write_start(recording);
    write_turns(&mut bits, recording, 0);
    bits.to_text()
}

pub fn read(body: &str) -> Result<Recording, CodeError> {
    let (mut bits, start) = read_start(body)?;
    let turns = read_turns(&mut bits, start.steps, 0).filter(|_| bits.is_finished());
    Ok(Recording { turns: turns.ok_or(CodeError::Altered)?, ..start })
}

/// The setup, the seed and the steps.
pub fn write_start(recording: &Recording) -> Bits {
    let params = recording.setup.params();
    let mut bits = Bits::default();
    bits.write_number(Param::changed(params).count() as u32);
    for param in Param::changed(params) {
        bits.write_number(param.id());
        bits.write_number(param.get(params).into());
    }
    bits.write(recording.seed, u64::BITS);
    bits.write_number(recording.steps);
    bits
}

pub fn write_turns(bits: &mut Bits, recording: &Recording, snake: u8) {
    let turns = || recording.turns.iter().filter(|turn| turn.snake == snake);
    bits.write_number(turns().count() as u32);
    let mut earliest = 0;
    for turn in turns() {
        bits.write_number(turn.step - earliest);
        bits.write(turn.direction as u64, 2);
        earliest = turn.step + 1;
    }
}

/// A recording with no turns, and the bits that follow.
pub fn read_start(body: &str) -> Result<(Bits, Recording), CodeError> {
    let mut bits = Bits::from_text(body).ok_or(CodeError::Altered)?;
    let setup = read_setup(&mut bits)?;
    let seed = bits.read(u64::BITS).ok_or(CodeError::Altered)?;
    let steps = bits.read_number().ok_or(CodeError::Altered)?;
    if steps > MAX_STEPS {
        return Err(CodeError::TooLong);
    }
    Ok((bits, Recording { setup, seed, steps, turns: Vec::new() }))
}

fn read_setup(bits: &mut Bits) -> Result<Setup, CodeError> {
    let mut number = || bits.read_number().ok_or(CodeError::Altered);
    let mut params = Params::default();
    for _ in 0..number()? {
        // The checksum held, so an unknown parameter or value is one added after this release.
        let param = Param::with_id(number()?).ok_or(CodeError::Newer)?;
        let value = u16::try_from(number()?).map_err(|_| CodeError::Altered)?;
        param.set(&mut params, value).map_err(|_| CodeError::Newer)?;
    }
    Setup::new(params).map_err(|_| CodeError::Altered)
}

pub fn read_turns(bits: &mut Bits, steps: u32, snake: u8) -> Option<Vec<Turn>> {
    // The count is not trusted with an allocation: the list grows only as real turns are read.
    let mut turns = Vec::new();
    let mut earliest: u32 = 0;
    for _ in 0..bits.read_number()? {
        let step = earliest.checked_add(bits.read_number()?).filter(|&step| step < steps)?;
        turns.push(Turn { step, snake, direction: Direction::ALL[bits.read(2)? as usize] });
        earliest = step + 1;
    }
    Some(turns)
}
