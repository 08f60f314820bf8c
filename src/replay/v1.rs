//! The body of a code in format 1. It is released, so its layout never changes.

use super::recording::Turn;
use super::{CodeError, MAX_STEPS, Recording};
use crate::code::Bits;
use crate::engine::{Direction, Params, Setup};

pub fn write(recording: &Recording) -> String {
    let mut bits = write_start(recording);
    write_turns(&mut bits, recording, 0);
    bits.to_text()
}

pub fn read(body: &str) -> Result<Recording, CodeError> {
    let mut bits = Bits::from_text(body).ok_or(CodeError::Altered)?;
    let (params, seed, steps) = read_start(&mut bits)?;
    let setup = Setup::new(params).map_err(|_| CodeError::Altered)?;
    let turns = read_turns(&mut bits, steps, 0).filter(|_| bits.is_finished());
    Ok(Recording { setup, seed, steps, turns: turns.ok_or(CodeError::Altered)? })
}

/// The setup, the seed and the steps.
pub fn write_start(recording: &Recording) -> Bits {
    let mut bits = Bits::default();
    recording.setup.params().write(&mut bits);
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

/// The parameters, the seed and the steps.
pub fn read_start(bits: &mut Bits) -> Result<(Params, u64, u32), CodeError> {
    let params = Params::read(bits)?;
    let seed = bits.read(u64::BITS).ok_or(CodeError::Altered)?;
    let steps = bits.read_number().ok_or(CodeError::Altered)?;
    if steps > MAX_STEPS { Err(CodeError::TooLong) } else { Ok((params, seed, steps)) }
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
