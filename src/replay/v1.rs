//! The body of a code in format 1, which is read and no longer written. Its layout never changes.

use super::recording::Turn;
use super::{CodeError, MAX_STEPS, Recording};
use crate::code::Bits;
use crate::engine::{Direction, Params, Setup};

pub fn read(body: &str) -> Result<Recording, CodeError> {
    let mut bits = Bits::from_text(body).ok_or(CodeError::Altered)?;
    let (params, seed, steps) = read_start(&mut bits)?;
    let setup = Setup::new(params).map_err(|_| CodeError::Altered)?;
    let mut turns = Vec::new();
    let read = read_turns(&mut bits, steps, 0, &mut turns);
    read.filter(|()| bits.is_finished()).ok_or(CodeError::Altered)?;
    Ok(Recording { setup, seed, steps, turns: turns.into() })
}

/// The parameters, the seed and the steps.
pub fn read_start(bits: &mut Bits) -> Result<(Params, u64, u32), CodeError> {
    let params = Params::read(bits)?;
    let seed = bits.read(u64::BITS).ok_or(CodeError::Altered)?;
    let steps = bits.read_number().ok_or(CodeError::Altered)?;
    if steps > MAX_STEPS { Err(CodeError::TooLong) } else { Ok((params, seed, steps)) }
}

/// Adds one snake's to the list.
pub fn read_turns(bits: &mut Bits, steps: u32, snake: u8, turns: &mut Vec<Turn>) -> Option<()> {
    let count = bits.read_number().filter(|&count| count <= bits.room_for_pairs())?;
    turns.reserve_exact(count as usize);
    let mut earliest: u32 = 0;
    for _ in 0..count {
        let (gap, direction) = bits.read_pair()?;
        let step = Some(earliest + gap).filter(|&step| step < steps)?;
        turns.push(Turn { step, snake, direction: Direction::ALL[usize::from(direction)] });
        earliest = step + 1;
    }
    Some(())
}
