//! The rows of a map's text, out of whatever editors, chat and mail have made of them.

use super::Map;
use crate::engine::Size;
use crate::text::{as_seen, plain};

pub type Rows = Vec<Vec<char>>;

/// Without code fences or mail's quotes. Each keeps its spaces.
fn lines_of(text: &str) -> Vec<String> {
    let text: String = text.chars().take(Map::MOST_TEXT_BYTES).collect();
    // Phones turn three full stops into one character.
    let text = as_seen(&text).to_ascii_lowercase().replace('…', "...").replace("\r\n", "\n");
    let lines = text.split(['\n', '\r', '\u{2028}']).filter(|line| !plain(line).starts_with("```"));
    let mut lines: Vec<String> = lines.map(Into::into).collect();
    // A map has one head, so a `>` before every line is a quote.
    let is_quoted = |line: &String| line.trim().is_empty() || line.trim_start().starts_with('>');
    for _ in 0..3 {
        if lines.iter().all(is_quoted) && lines.iter().filter(|it| it.contains('>')).count() > 1 {
            let unquoted = |line: &String| {
                let rest = line.trim_start().get(1..).unwrap_or_default();
                rest.strip_prefix(' ').unwrap_or(rest).to_owned()
            };
            lines = lines.iter().map(unquoted).collect();
        }
    }
    lines
}

/// From the first line that counts to the last.
fn between_blanks(lines: &[String], counts: impl Fn(&String) -> bool) -> &[String] {
    let first = lines.iter().position(&counts).unwrap_or(0);
    &lines[first..lines.iter().rposition(&counts).map_or(0, |last| last + 1)]
}

/// With each line trimmed.
pub fn rows_of(text: &str) -> Rows {
    let lines: Vec<String> = lines_of(text).iter().map(|line| line.trim().to_owned()).collect();
    let lines = between_blanks(&lines, |line| !line.is_empty());
    let is_double_spaced = lines.iter().skip(1).step_by(2).all(String::is_empty);
    let rows = lines.iter().step_by(1 + usize::from(is_double_spaced));
    rows.map(|line| line.chars().collect()).collect()
}

/// Where spaces mean something: they part the cells, or stand for the floor. Otherwise `None`.
pub fn spaced_rows_of(text: &str) -> Option<Rows> {
    let (lines, trimmed) = (lines_of(text), rows_of(text));
    let has_dots = trimmed.iter().flatten().any(|&letter| letter == '.');
    let has_inner = |is_it: fn(&char) -> bool| trimmed.iter().flatten().any(is_it);
    let is_parted = |row: &Vec<char>| row.iter().skip(1).step_by(2).all(|it| it.is_whitespace());
    if has_inner(|&letter| letter == '\t') {
        // From a spreadsheet.
        let cell = |cell: &str| cell.trim().chars().next().unwrap_or('.');
        let lines = between_blanks(&lines, |line| line.contains('\t'));
        Some(lines.iter().map(|line| line.split('\t').map(cell).collect()).collect())
    } else if has_dots && trimmed.iter().all(is_parted) {
        Some(trimmed.iter().map(|row| row.iter().copied().step_by(2).collect()).collect())
    } else {
        let rows = floored(&lines, has_dots);
        let is_even = rows.iter().all(|row| row.len() == rows[0].len());
        (!trimmed.is_empty() && (is_even || has_inner(|it| it.is_whitespace()))).then_some(rows)
    }
}

/// A margin is floor too, unless the map has a whole edge beside it.
fn floored(lines: &[String], has_dots: bool) -> Rows {
    let length = |line: &str| line.chars().count();
    let drawn = || lines.iter().filter(|line| !line.trim().is_empty());
    let common = |measure: &dyn Fn(&String) -> usize| {
        let first = drawn().map(measure).next()?;
        drawn().all(|line| measure(line) == first).then_some(first)
    };
    let widest = drawn().map(|line| length(line)).max().unwrap_or(0);
    let lines = between_blanks(lines, |line| !line.trim().is_empty() || length(line) == widest);
    let is_edged = lines.iter().all(|line| !line.trim().is_empty());
    let edge = |measure: &dyn Fn(&String) -> usize| common(measure).filter(|_| is_edged);
    let start = edge(&|line| length(line) - length(line.trim_start())).unwrap_or(0);
    let end = edge(&|line| length(line.trim_end())).unwrap_or(widest);
    let row = |line: &String| {
        // Editors cut spaces off the end of a line.
        let padding = std::iter::repeat_n(' ', if has_dots { 0 } else { end });
        let letters = line.chars().chain(padding).take(end).skip(start);
        letters.map(|letter| if letter.is_whitespace() { '.' } else { letter }).collect()
    };
    lines.iter().take(usize::from(Size::MAX_SIDE) + 1).map(row).collect()
}
