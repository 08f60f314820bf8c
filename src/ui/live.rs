//! Reactive closures behind a few shared types.
//!
//! Every closure has a type of its own, and Leptos compiles an effect for each type that it meets
//! in a view. Passing closures through here leaves one copy of each effect in the download.

use std::fmt::Display;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

use super::built::{Built, IntoBuilt};

pub type Live<T> = Box<dyn FnMut() -> T + Send>;

/// What a control does. Unlike a `Callback`, it is a plain box that needs no owner.
pub struct Handler(pub Box<dyn Fn()>);

impl<F: Fn() + 'static> From<F> for Handler {
    fn from(handler: F) -> Self {
        Self(Box::new(handler))
    }
}

/// A text, attribute or style that follows the signals which `value` reads.
pub fn live<T: Display>(mut value: impl FnMut() -> T + Send + 'static) -> Live<String> {
    Box::new(move || {
        unsubscribe_on_cleanup();
        value().to_string()
    })
}

/// A view that updates itself in place whenever a signal that `view` reads changes.
pub fn patched<View: IntoBuilt + 'static>(
    mut view: impl FnMut() -> View + Send + 'static,
) -> Built {
    let view: Live<View> = Box::new(move || {
        unsubscribe_on_cleanup();
        view()
    });
    view.built()
}

/// Like `patched`, but the view is built afresh.
pub fn dynamic<View: IntoBuilt>(mut view: impl FnMut() -> Option<View> + Send + 'static) -> Built {
    patched(move || view().map_or_else(|| ().built(), View::built))
}

/// Like `dynamic`, but only when the key comes out different, so that the view keeps its focus.
pub fn keyed<View: IntoBuilt>(
    key: impl Fn() -> u16 + Send + Sync + 'static,
    view: impl Fn() -> Option<View> + Send + 'static,
) -> Built {
    let key = memo(Box::new(key));
    dynamic(move || {
        key.get();
        untrack(&view)
    })
}

/// `<Show>`, by way of `keyed`.
pub fn when<View: IntoBuilt>(
    condition: impl Fn() -> bool + Copy + Send + Sync + 'static,
    view: impl Fn() -> View + Send + 'static,
) -> Built {
    keyed(move || condition().into(), move || condition().then(&view))
}

fn memo(key: Box<dyn Fn() -> u16 + Send + Sync>) -> Memo<u16> {
    Memo::new(move |_| key())
}

/// A dropped effect stays on its signals' lists of subscribers, so memory would grow with each view.
fn unsubscribe_on_cleanup() {
    if let Some(effect) = Observer::get() {
        on_cleanup(move || effect.clear_sources(&effect));
    }
}
