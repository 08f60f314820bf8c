//! Interface text in the current language.

use crate::text::Language;
use crate::text::Text;
use leptos::prelude::*;

use super::live::{Live, live};
use super::state::State;

/// Inside a reactive closure, this subscribes to the language.
pub fn language() -> Language {
    let State { preferences, browser_language, .. } = expect_context();
    preferences.read().language.unwrap_or(browser_language)
}

/// A text that follows the language.
pub fn say(text: Text) -> Live<String> {
    live(move || language().say(text))
}
