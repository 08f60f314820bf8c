//! The body of a code in format 2: format 1 with a list of turns for each snake, and then any map.

use super::{CodeError, Recording, v1};
use crate::code::Bits;
use crate::engine::{Map, Setup};

pub fn write(recording: &Recording) -> String {
    let mut bits = Bits::default();
    recording.setup.params().write(&mut bits);
    bits.write(recording.seed, u64::BITS);
    bits.write_number(recording.steps);
    for snake in 0..recording.setup.lineup().count() as u8 {
        write_turns(&mut bits, recording, snake);
    }
    if let Some(map) = recording.setup.map() {
        map.write(&mut bits);
    }
    bits.to_text()
}

fn write_turns(bits: &mut Bits, recording: &Recording, snake: u8) {
    let turns = || recording.turns.iter().filter(|turn| turn.snake == snake);
    bits.write_number(turns().count() as u32);
    let mut earliest = 0;
    for turn in turns() {
        bits.write_pair(turn.step - earliest, turn.direction as u8);
        earliest = turn.step + 1;
    }
}

pub fn read(body: &str) -> Result<Recording, CodeError> {
    let mut bits = Bits::from_text(body).ok_or(CodeError::Altered)?;
    let (mut params, seed, steps) = v1::read_start(&mut bits)?;
    let mut turns = Vec::new();
    for snake in 0..params.lineup.count() as u8 {
        v1::read_turns(&mut bits, steps, snake, &mut turns).ok_or(CodeError::Altered)?;
    }
    // A stable sort only has to merge the snakes' lists.
    turns.sort_by_key(|turn| turn.step);
    if !bits.is_finished() {
        params.map = Some(Map::read(&mut bits, params.size).ok_or(CodeError::Altered)?);
    }
    let setup = Setup::new(params).ok().filter(|_| bits.is_finished()).ok_or(CodeError::Altered)?;
    Ok(Recording { setup, seed, turns: turns.into(), steps })
}
