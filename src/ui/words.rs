//! The current language, as a context.

use leptos::prelude::*;
use snake::profile::Language;
use snake::text::Text;

#[derive(Clone, Copy)]
pub struct Words(pub Signal<Language>);

/// The current language. Inside a reactive closure, this subscribes to it.
pub fn language() -> Language {
    expect_context::<Words>().0.get()
}

/// A text that follows the language.
pub fn say(text: Text) -> impl Fn() -> &'static str + Copy + Send {
    move || language().say(text)
}
