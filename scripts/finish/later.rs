//! Which functions a first game does without. A wrong guess costs only time: they can still be called.

use std::collections::{BTreeMap, HashSet};

/// Modules and types, as paths in the crate.
const LATER: &[&str] = &[
    "autopilot",
    "engine::twists",
    "engine::versus::places",
    "engine::versus::rounds::Match",
    "play::rivals",
    "profile::export",
    "profile::v1",
    "replay::ghost",
    "replay::playback",
    "replay::v2",
    "rival",
    "ui::menu",
    "ui::versus",
    "ui::watch_controls",
];

/// The parts of those that every game needs.
const NEEDED: &[&str] = &[
    "engine::twists::mode",
    "engine::twists::set",
    "engine::twists::twist",
    "ui::menu::dialog::Menu",
    "ui::menu::dialog::__component_menu",
    "ui::menu::dialog::__component_tab",
];

/// Functions that compile alike are merged under any one of their names, and the short ones often do.
const FEWEST_LINES: usize = 25;

#[derive(Default)]
struct Function<'a> {
    lines: usize,
    calls: Vec<&'a str>,
}

/// Given the wasm as text: the functions of those modules, and those that only they call.
pub fn functions(text: &str) -> Vec<&str> {
    let (functions, mut pending) = read(text);
    let mut needed = HashSet::new();
    while let Some(name) = pending.pop() {
        let Some(function) = functions.get(name) else { continue };
        let can_wait = is_for_later(name) && function.lines >= FEWEST_LINES;
        if !can_wait && needed.insert(name) {
            pending.extend(&function.calls);
        }
    }
    functions.into_keys().filter(|name| !needed.contains(name)).collect()
}

fn is_for_later(name: &str) -> bool {
    // The crate's name is followed by its hash, in escaped brackets.
    let ours = name.trim_start_matches('<').strip_prefix(r"snake\5b");
    let Some((_, path)) = ours.and_then(|rest| rest.split_once("::")) else { return false };
    let is_among = |paths: &[&str]| paths.iter().any(|it| path.starts_with(it));
    is_among(LATER) && !is_among(NEEDED)
}

/// Each function by name, and the names of those that are exported or called through a pointer.
fn read(text: &str) -> (BTreeMap<&str, Function<'_>>, Vec<&str>) {
    let (mut functions, mut roots, mut current) = (BTreeMap::new(), Vec::new(), "");
    for line in text.lines() {
        let mut names = line.split([' ', ')']).filter_map(|word| word.strip_prefix('$'));
        match line.split_whitespace().next() {
            Some("(func") => current = names.next().unwrap_or_default(),
            Some("(elem" | "(export") => roots.extend(names),
            Some(first) if !current.is_empty() => {
                let function: &mut Function = functions.entry(current).or_default();
                function.lines += 1;
                function.calls.extend(names.next().filter(|_| first == "(call"));
            }
            _ => {}
        }
    }
    (functions, roots)
}
