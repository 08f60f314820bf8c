//! The wrapping around a replay code: versions, length and checksum.
//!
//! It is the same in every version, for ever. That is how a code that was cut short, one that was
//! altered and one from a newer game can be told apart.

/// The longest code, in characters.
pub const MAX_CODE_LENGTH: usize = 2_000_000;

/// One character for the format of the body, and one for the rules it is played by.
const VERSIONS: &str = "11";
const HEADER_LENGTH: usize = 8;
const CHECKSUM_LENGTH: usize = 8;

/// Why a replay code cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// Its end is missing.
    CutShort,
    /// It was changed, or never was a code.
    Altered,
    /// A newer version of the game made it.
    Newer,
    /// It has too many characters or steps.
    TooLong,
}

pub fn seal(body: &str) -> String {
    format!("{VERSIONS}{:06x}{body}{}", body.len(), checksum(VERSIONS, body))
}

/// The body of a code, or of a link that holds one.
pub fn open(text: &str) -> Result<String, CodeError> {
    // Room for a code with every character percent-encoded.
    if text.len() > 3 * MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let code = tidy(text);
    if code.len() > MAX_CODE_LENGTH {
        return Err(CodeError::TooLong);
    }
    let mut length_digits = code.bytes().take(HEADER_LENGTH).skip(VERSIONS.len());
    if !code.is_ascii() || !length_digits.all(|digit| matches!(digit, b'0'..=b'9' | b'a'..=b'f')) {
        return Err(CodeError::Altered);
    }
    let (header, rest) = code.split_at_checked(HEADER_LENGTH).ok_or(CodeError::CutShort)?;
    let body_length = rest.len().checked_sub(CHECKSUM_LENGTH).ok_or(CodeError::CutShort)?;
    let (versions, length) = header.split_at(VERSIONS.len());
    let (body, sum) = rest.split_at(body_length);
    let declared = usize::from_str_radix(length, 16).map_err(|_| CodeError::Altered)?;
    match (sum == checksum(versions, body), declared) {
        (false, declared) if declared > body_length => Err(CodeError::CutShort),
        (true, declared) if declared == body_length && versions == VERSIONS => Ok(body.to_owned()),
        (true, declared) if declared == body_length => Err(CodeError::Newer),
        _ => Err(CodeError::Altered),
    }
}

/// Checks that a code is whole and of a known version, without reading what it holds.
pub fn verify(code: &str) -> Result<(), CodeError> {
    open(code).map(drop)
}

/// Undoes what chat and mail do to a link. A code begins and ends with a letter or a digit.
fn tidy(text: &str) -> String {
    const MARKER: &[u8] = b"replay=";
    // Link wrappers encode what may be encoded already.
    let mut text = percent_decode(&percent_decode(text));
    // Mail breaks long lines, and quotes them with `>`.
    text.retain(|c| !c.is_whitespace() && !matches!(c, '>' | '\u{200b}' | '\u{ad}'));
    let mut windows = text.as_bytes().windows(MARKER.len());
    let marker = windows.rposition(|window| window.eq_ignore_ascii_case(MARKER));
    let code = marker.and_then(|at| text.get(at + MARKER.len()..)).unwrap_or(&text);
    code.trim_matches(|c: char| !c.is_ascii_alphanumeric()).to_owned()
}

/// Decodes `%XX` escapes, leaving malformed ones as they are.
pub fn percent_decode(text: &str) -> String {
    let hex = |digit: u8| char::from(digit).to_digit(16);
    let mut decoded = Vec::with_capacity(text.len());
    let mut rest = text.as_bytes();
    while let [byte, tail @ ..] = rest {
        rest = tail;
        if let (b'%', [high, low, after @ ..]) = (byte, tail)
            && let (Some(high), Some(low)) = (hex(*high), hex(*low))
        {
            decoded.push((high * 16 + low) as u8);
            rest = after;
        } else {
            decoded.push(*byte);
        }
    }
    String::from_utf8_lossy(&decoded).into_owned()
}

/// CRC-32 as in zlib, a bit at a time: the crates for it bring kilobytes of tables.
fn checksum(versions: &str, body: &str) -> String {
    let shift = |crc: u32, _| (crc >> 1) ^ if crc & 1 == 1 { 0xEDB8_8320 } else { 0 };
    let bytes = versions.bytes().chain(body.bytes());
    format!("{:08x}", !bytes.fold(!0, |crc, byte| (0..8).fold(crc ^ u32::from(byte), shift)))
}
