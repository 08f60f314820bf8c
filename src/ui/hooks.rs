//! How components read the session: through memos that they own.

use leptos::prelude::*;
use leptos::reactive::graph::{Subscriber, ToAnySubscriber};

use super::controller::Controller;
use crate::browser::page;
use crate::play::{Session, Summary};
use crate::profile::Preferences;
use crate::text::{Language, Text};

/// What many components want, worked out once.
#[derive(Clone, Copy)]
struct Common {
    summary: Memo<Summary>,
    language: Memo<Language>,
}

pub fn provide_common_memos() {
    let browser_language = page::language();
    let language = use_session(move |session| {
        session.store().profile().preferences.language.unwrap_or(browser_language)
    });
    provide_context(Common { summary: use_session(Session::summary), language });
}

/// A memo that lets go of what it reads when its component goes.
///
/// Leptos 0.8 leaves a dropped effect or memo among the subscribers of a signal that outlives it.
/// So that memory stays level, a component that comes and goes reads such signals through this.
pub fn owned_memo<T>(compute: impl Fn() -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    let memo = ArcMemo::new(move |_| compute());
    let subscriber = memo.to_any_subscriber();
    on_cleanup(move || subscriber.clear_sources(&subscriber));
    memo.into()
}

/// Any part of the session. It is not looked at again after a step that only moves the snake.
pub fn use_session<T>(select: impl Fn(&Session) -> T + Send + Sync + 'static) -> Memo<T>
where
    T: PartialEq + Send + Sync + 'static,
{
    let session = expect_context::<Controller>().session();
    owned_memo(move || select(&session.read()))
}

pub fn use_preferences() -> Memo<Preferences> {
    use_session(|session| session.store().profile().preferences.clone())
}

/// Whether the player plays without sight.
pub fn use_guided() -> Memo<bool> {
    use_session(|session| session.guide().is_some())
}

/// The sprite of the food.
pub fn use_fruit() -> Memo<&'static str> {
    use_session(|session| session.store().profile().preferences.fruit.sprite())
}

pub fn use_summary() -> Memo<Summary> {
    let Common { summary, .. } = expect_context();
    owned_memo(move || summary.get())
}

pub fn use_language() -> Memo<Language> {
    let Common { language, .. } = expect_context();
    owned_memo(move || language.get())
}

/// A text that follows the language.
pub fn say(text: Text) -> Memo<&'static str> {
    let Common { language, .. } = expect_context();
    owned_memo(move || language.get().say(text))
}
