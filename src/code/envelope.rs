//! The wrapping around a code: versions, length and checksum.
//!
//! It is the same in every version, for ever. That is how a code that was cut short, one that was
//! altered and one from a newer game can be told apart.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::{CodeError, MAX_CODE_LENGTH};
use crate::text::decoded;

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

/// Opens a code, or a link that holds one, whatever chat and mail have done to it. In a link, it
/// follows one of the markers.
pub fn open(text: &str, markers: &[&str]) -> Result<Contents, CodeError> {
    // Room for a code with every character percent-encoded.
    if text.len() > 3 * MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    // Thousands of stored codes come this way, and links that are megabytes long.
    let after_marker = markers.iter().find_map(|marker| text.rsplit_once(marker));
    if let Ok(contents) = unseal(text).or_else(|_| unseal(after_marker.map_or("", |it| it.1))) {
        return Ok(contents);
    }
    // Phones and blogs make one long dash of two short ones.
    let mut text = decoded(text).replace(['—', '–'], "--");
    // Mail breaks long lines, and quotes them with `>`.
    text.retain(|c| !c.is_whitespace() && c != '>');
    let lower = text.to_ascii_lowercase();
    let ends = |&marker| lower.rmatch_indices(marker).map(|(at, found)| at + found.len());
    let mut attempts = markers.iter().flat_map(ends).take(8).map(|at| unseal(&text[at..]));
    let first = attempts.next().unwrap_or_else(|| unseal(&text));
    // The words around a link may hold a marker too.
    first.or_else(|error| attempts.find(Result::is_ok).unwrap_or(Err(error)))
}

/// Whether it is a link with one of these markers, whatever follows.
pub fn has_marker(text: &str, markers: &[&str]) -> bool {
    let is_in = |text: String| markers.iter().any(|marker| text.contains(marker));
    text.len() <= 3 * MAX_CODE_LENGTH && is_in(decoded(text).to_ascii_lowercase())
}

/// Reads the code that the text starts with. It states its length, so anything may follow it.
fn unseal(text: &str) -> Result<Contents, CodeError> {
    let code = text.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    let ends = ['&', '?', '#'].into_iter().filter_map(|end| code.find(end));
    let code = &code[..ends.min().unwrap_or(code.len())];
    if code.len() > MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let mut length_digits = code.bytes().take(HEADER_LENGTH).skip(VERSIONS_LENGTH);
    if !length_digits.all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
        return Err(CodeError::Altered);
    }
    let (header, rest) = code.split_at_checked(HEADER_LENGTH).ok_or(CodeError::CutShort)?;
    let (versions, length) = header.split_at(VERSIONS_LENGTH);
    let declared = usize::from_str_radix(length, 16).map_err(|_| CodeError::Altered)?;
    let body_of = |length: usize| {
        let (body, after) = rest.split_at_checked(length)?;
        after.starts_with(&checksum(versions, body)).then_some(body)
    };
    let found = rest.len().saturating_sub(CHECKSUM_LENGTH);
    match body_of(declared) {
        Some(body) => Ok(Contents { versions: versions.to_owned(), body: body.to_owned() }),
        // If the checksum holds for what is there, it is the length that was changed.
        None if found < declared && body_of(found).is_none() => Err(CodeError::CutShort),
        None => Err(CodeError::Altered),
    }
}

/// Of a code as it was sealed.
pub fn checksum_in(code: &str) -> u32 {
    let digits = code.get(code.len().saturating_sub(CHECKSUM_LENGTH)..).unwrap_or_default();
    u32::from_str_radix(digits, 16).unwrap_or(0)
}

fn checksum(versions: &str, body: &str) -> String {
    format!("{:08x}", CRC.checksum(format!("{versions}{body}").as_bytes()))
}
