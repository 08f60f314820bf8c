//! How components read the session: through memos that they own.

use leptos::prelude::*;

use super::Controller;
use crate::browser::page;
use crate::play::{Session, Summary};
use crate::profile::Preferences;
use crate::text::{Language, Text};
use crate::ui::reactive::Lasting;

/// What many components want, worked out once.
#[derive(Clone, Copy)]
struct Common {
    summary: Lasting<Memo<Summary>>,
    language: Lasting<Memo<Language>>,
}

pub fn provide_common_memos() {
    let browser_language = page::language();
    let language =
        use_session(move |session| session.preferences().language.unwrap_or(browser_language));
    provide_context(Common {
        summary: Lasting::new(use_session(Summary::of)),
        language: Lasting::new(language),
    });
}

/// Any part of the session. It is not looked at again after a step that only moves the snake.
pub fn use_session<T>(select: impl Fn(&Session) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    expect_context::<Controller>().session().follow(select)
}

pub fn use_preferences() -> Memo<Preferences> {
    use_session(|session| session.preferences().clone())
}

/// Whether the player plays without sight.
pub fn use_guided() -> Memo<bool> {
    use_session(|session| session.guide().is_some())
}

/// The sprite of the food.
pub fn use_fruit() -> Memo<&'static str> {
    use_session(|session| session.preferences().fruit.sprite())
}

pub fn use_summary() -> Memo<Summary> {
    let Common { summary, .. } = expect_context();
    summary.follow(|&summary| summary)
}

pub fn use_language() -> Memo<Language> {
    let Common { language, .. } = expect_context();
    language.follow(|&language| language)
}

/// A text that follows the language.
pub fn say(text: Text) -> Memo<&'static str> {
    let Common { language, .. } = expect_context();
    language.follow(move |language| language.say(text))
}
