//! How components read the session: through memos that they own.

use leptos::prelude::*;

use super::Controller;

use crate::play::{Session, Summary};
use crate::profile::Preferences;
use crate::ui::reactive::Lasting;

/// Many components want it, so it is worked out once.
pub fn provide_summary() {
    provide_context(Lasting::new(use_session(Summary::of)));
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
    expect_context::<Lasting<Memo<Summary>>>().follow(|&summary| summary)
}
