//! A recording as text. Every code a release has written must play the same in every later one;
//! `docs/formats.md` describes the format, and `tests/fixtures/replays.txt` holds us to it.

use std::fmt;
use std::str::FromStr;

use super::{CodeError, MAX_CODE_LENGTH, MAX_STEPS, Recording, v1, v2};
use crate::code::envelope::{self, Contents};

const MARKERS: &[&str] = &["replay=", "race="];

type Reader = fn(&str) -> Result<Recording, CodeError>;

/// The versions are a character for the body's format, and one for the rules it is played by.
fn reader_for(versions: &str) -> Result<Reader, CodeError> {
    match versions {
        "11" => Ok(v1::read),
        "21" => Ok(v2::read),
        _ => Err(CodeError::Newer),
    }
}

/// Checks that a code is whole and of a known version, without reading what it holds.
pub fn verify(code: &str) -> Result<(), CodeError> {
    reader_for(&envelope::open(code, MARKERS)?.versions).map(drop)
}

/// The code that the same game has today. Runs are told apart by that.
pub fn in_latest_format(code: String) -> String {
    code.parse().map_or(code, |recording: Recording| recording.to_string())
}

/// Whether it is a link to a replay or a whole code, even if that cannot be played.
pub fn is_meant_as_replay(text: &str) -> bool {
    envelope::has_marker(text, MARKERS) || envelope::open(text, MARKERS).is_ok()
}

/// Whether a code that was just written for so many steps would be read back.
pub const fn is_within_limits(code: &str, steps: u32) -> bool {
    code.len() <= MAX_CODE_LENGTH && steps <= MAX_STEPS
}

impl fmt::Display for Recording {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&envelope::seal("21", &v2::write(self)))
    }
}

/// Reads a code, or a whole link with `#replay=CODE` in it.
impl FromStr for Recording {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let Contents { versions, body } = envelope::open(text, MARKERS)?;
        reader_for(&versions)?(&body)
    }
}
