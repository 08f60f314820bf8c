//! Which functions a first game does without. A wrong guess costs only time: they can still be called.

use std::collections::HashSet;

use crate::listing::Listing;

/// Modules and types, as paths in the crate. A component among them must return an `AnyView`, and
/// not be inlined, or its parent holds the code that draws it.
const LATER: &[&str] = &[
    "autopilot",
    "editor",
    "engine::map",
    "engine::twists",
    "engine::versus::places",
    "engine::versus::rounds::Match",
    "guide",
    "journey",
    "play::challenge_words",
    "play::editing",
    "play::guiding",
    "play::rivals",
    "play::round::by_step",
    "play::versus_words",
    "play::watched_replay",
    "profile::export",
    "profile::map_list",
    "profile::v1",
    "replay::ghost",
    "replay::playback",
    "replay::v2",
    "rival",
    "ui::board::still",
    "ui::brief",
    "ui::editor",
    "ui::menu",
    "ui::stars",
    "ui::step_controls",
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

/// Given the wasm as text: the functions of those modules, and those that only they call or point to.
pub fn functions(text: &str) -> Vec<&str> {
    let listing = Listing::read(text);
    let mut pending = listing.exports.clone();
    let (mut needed, mut followed) = (HashSet::new(), HashSet::new());
    while let Some(name) = pending.pop() {
        let Some(function) = listing.functions.get(name) else { continue };
        let can_wait = is_for_later(name) && function.lines >= FEWEST_LINES;
        if can_wait || !needed.insert(name) {
            continue;
        }
        pending.extend(&function.calls);
        let mut pointers = function.pointers.clone();
        while let Some(pointer) = pointers.pop() {
            if followed.insert(pointer) {
                pending.extend(listing.function_at(pointer));
                pointers.extend(listing.data.pointers_at(pointer));
            }
        }
    }
    listing.functions.into_keys().filter(|name| !needed.contains(name)).collect()
}

fn is_for_later(name: &str) -> bool {
    // Leptos runs a component's body through `untrack_with_diagnostics::<AnyView, COMPONENT>`.
    let component = name.split_once("untrack_with_diagnostics::<tachys").and_then(|(_, types)| {
        types.split_once("::")?.1.strip_prefix(r"view::any_view::AnyView\2c\20")
    });
    // The crate's name is followed by its hash, in escaped brackets.
    let ours = component.unwrap_or(name).trim_start_matches('<').strip_prefix(r"snake\5b");
    let Some((_, path)) = ours.and_then(|rest| rest.split_once("::")) else { return false };
    let is_among = |paths: &[&str]| paths.iter().any(|it| path.starts_with(it));
    is_among(LATER) && !is_among(NEEDED)
}
