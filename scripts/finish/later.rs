//! Which functions a first game does without. A wrong guess costs only time: they can still be called.

use std::collections::HashSet;

use crate::listing::Listing;

/// Modules and types, as paths in the crate. A component among them must return an `AnyView`, and
/// not be inlined, or its parent holds the code that draws it.
const LATER: &[&str] = &[
    "autopilot",
    "browser::share",
    "editor",
    "engine::map",
    "engine::twists",
    "engine::versus::places",
    "engine::versus::rounds::Match",
    "guide",
    "journey",
    "play::input::file",
    "play::kinds::autoplay",
    "play::kinds::replay",
    "play::kinds::steps",
    "play::kinds::versus",
    "play::occasions::challenge",
    "play::occasions::race",
    "play::scoring::rounds",
    "play::session::editor",
    "play::shown::listed_game",
    "play::shown::tones",
    "profile::document::read",
    "profile::export",
    "profile::map_list",
    "profile::v1",
    "profile::v2",
    "replay::ghost",
    "replay::playback",
    "replay::v2",
    "rival",
    "ui::board::night",
    "ui::board::pieces::__component_fixtures",
    "ui::board::pieces::__component_piece_list",
    "ui::board::still",
    "ui::editor",
    "ui::form",
    "ui::game::kinds::autoplay::__component_autoplay_controls",
    "ui::game::kinds::replay",
    "ui::game::kinds::steps::__component_step_controls",
    "ui::game::kinds::versus",
    "ui::game::occasions::challenge",
    "ui::game::scoreboard",
    "ui::menu",
    "ui::parts::alert::__component_messages",
    "ui::parts::share_link",
];

/// The parts of those that every game needs.
const NEEDED: &[&str] = &[
    "engine::map::fault::MapFault>::message",
    "engine::twists::mode",
    "engine::twists::registry",
    "engine::twists::set",
    "engine::twists::twist",
    "ui::form::controls::__component_radio",
    "ui::menu::dialog::Menu",
    "ui::menu::dialog::Tab",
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
    // A first visit has nothing stored to read.
    if name.contains("::de::") {
        return true;
    }
    // The crate's name is followed by its hash, in escaped brackets.
    let Some((before, ours)) = name.split_once(r"snake\5b") else { return false };
    let path = ours.split_once("::").map_or("", |(_, path)| path);
    // Leptos's code for a part of the page goes with it. That of collections may be shared.
    let owner = before.trim_start_matches('<');
    let is_shared =
        ["alloc", "core", "hashbrown", "indexmap"].iter().any(|it| owner.starts_with(it));
    let is_its_own = owner.is_empty() || path.starts_with("ui::") && !is_shared;
    let is_among = |paths: &[&str]| paths.iter().any(|it| path.starts_with(it));
    is_its_own && is_among(LATER) && !is_among(NEEDED)
}
