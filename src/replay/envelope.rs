//! The wrapping around a replay code: versions, length and checksum.
//!
//! It is the same in every version, for ever. That is how a code that was cut short, one that was
//! altered and one from a newer game can be told apart.

use crc::{CRC_32_ISO_HDLC, Crc};
use percent_encoding::percent_decode_str;

use super::CodeError;

/// The longest code, in characters.
pub const MAX_CODE_LENGTH: usize = 2_000_000;

/// CRC-32 as in zlib. This crate's table is 1 KB of the download, where `crc32fast`'s is 16.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

const VERSIONS_LENGTH: usize = 2;
const HEADER_LENGTH: usize = 8;
const CHECKSUM_LENGTH: usize = 8;

pub struct Contents {
    pub versions: String,
    pub body: String,
}

pub fn seal(versions: &str, body: &str) -> String {
    format!("{versions}{:06x}{body}{}", body.len(), checksum(versions, body))
}

/// Opens a code, or a link that holds one.
pub fn open(text: &str) -> Result<Contents, CodeError> {
    // Room for a code with every character percent-encoded.
    if text.len() > 3 * MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let code = tidy(text);
    if code.len() > MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let mut length_digits = code.bytes().take(HEADER_LENGTH).skip(VERSIONS_LENGTH);
    if !code.is_ascii() || !length_digits.all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
        return Err(CodeError::Altered);
    }
    let (header, rest) = code.split_at_checked(HEADER_LENGTH).ok_or(CodeError::CutShort)?;
    let body_length = rest.len().checked_sub(CHECKSUM_LENGTH).ok_or(CodeError::CutShort)?;
    let (versions, length) = header.split_at(VERSIONS_LENGTH);
    let (body, sum) = rest.split_at(body_length);
    let declared = usize::from_str_radix(length, 16).map_err(|_| CodeError::Altered)?;
    match sum == checksum(versions, body) {
        true if declared == body_length => {
            Ok(Contents { versions: versions.to_owned(), body: body.to_owned() })
        }
        false if declared > body_length => Err(CodeError::CutShort),
        _ => Err(CodeError::Altered),
    }
}

/// Undoes what chat and mail do to a link. A code begins and ends with a letter or a digit.
fn tidy(text: &str) -> String {
    const MARKER: &[u8] = b"replay=";
    // Link wrappers encode what may be encoded already.
    let once = percent_decode_str(text).decode_utf8_lossy();
    let mut text = percent_decode_str(&once).decode_utf8_lossy().into_owned();
    // Mail breaks long lines, and quotes them with `>`.
    text.retain(|c| !c.is_whitespace() && !matches!(c, '>' | '\u{200b}' | '\u{ad}'));
    let mut windows = text.as_bytes().windows(MARKER.len());
    let marker = windows.rposition(|window| window.eq_ignore_ascii_case(MARKER));
    let code = marker.and_then(|at| text.get(at + MARKER.len()..)).unwrap_or(&text);
    code.trim_matches(|c: char| !c.is_ascii_alphanumeric()).to_owned()
}

fn checksum(versions: &str, body: &str) -> String {
    format!("{:08x}", CRC.checksum(format!("{versions}{body}").as_bytes()))
}
