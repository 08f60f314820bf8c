//! The body of a code in format 2, which is format 1 with a list of turns for each snake.

use super::{CodeError, Recording, v1};

pub fn write(recording: &Recording) -> String {
    let mut bits = v1::write_start(recording);
    for snake in 0..recording.setup.lineup().count() as u8 {
        v1::write_turns(&mut bits, recording, snake);
    }
    bits.to_text()
}

pub fn read(body: &str) -> Result<Recording, CodeError> {
    let (mut bits, mut recording) = v1::read_start(body)?;
    for snake in 0..recording.setup.lineup().count() as u8 {
        let turns = v1::read_turns(&mut bits, recording.steps, snake);
        recording.turns.extend(turns.ok_or(CodeError::Altered)?);
    }
    recording.turns.sort_unstable_by_key(|turn| (turn.step, turn.snake));
    if bits.is_finished() { Ok(recording) } else { Err(CodeError::Altered) }
}
