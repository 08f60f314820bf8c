//! Text as people, mail and chat hand it over.

use percent_encoding::percent_decode_str;

/// A name or a value, trimmed and in lower case. Chinese and Japanese keyboards type `２０` for `20`.
pub fn plain(text: &str) -> String {
    let narrow = |wide: char| match wide {
        '！'..='～' => char::from((u32::from(wide) - u32::from('！')) as u8 + b'!'),
        _ => wide,
    };
    text.trim().chars().map(narrow).collect::<String>().to_ascii_lowercase()
}

/// Link wrappers encode what may be encoded already, and long lines get unseen places to break.
pub fn decoded(link: &str) -> String {
    let once = percent_decode_str(link).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().replace(['\u{200b}', '\u{ad}', '\u{feff}'], "")
}
