//! Text as people, mail and chat hand it over.

use percent_encoding::percent_decode_str;

/// Without what nobody can see, or tell from its plain form. Chinese and Japanese keyboards type
/// `２０` for `20`, and Markdown writes `\_` for `_`.
pub fn as_seen(text: &str) -> String {
    let seen = |letter: char| match letter {
        '！'..='～' => Some(char::from((u32::from(letter) - u32::from('！')) as u8 + b'!')),
        '\u{2010}' | '\u{2011}' | '\u{2212}' => Some('-'),
        '\\' | '\u{ad}' | '\u{feff}' | '\u{2060}' => None,
        // Places to break a line, and marks of direction.
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(letter),
    };
    // A long code is all ASCII, and this is many times quicker for it.
    if text.is_ascii() { text.replace('\\', "") } else { text.chars().filter_map(seen).collect() }
}

/// A control character, or one that turns round the text that follows it. No name may hold one.
pub fn is_a_command(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A name or a value, as it is seen, trimmed and in lower case.
pub fn plain(text: &str) -> String {
    as_seen(text).trim().to_ascii_lowercase()
}

/// Link wrappers encode what may be encoded already.
pub fn unescaped(link: &str) -> String {
    let once = percent_decode_str(link).decode_utf8_lossy();
    percent_decode_str(&once).decode_utf8_lossy().into_owned()
}

pub fn decoded(link: &str) -> String {
    as_seen(&unescaped(link))
}
