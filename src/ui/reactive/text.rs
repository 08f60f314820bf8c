//! Text that changes.
//!
//! A browser's translator replaces the text nodes that Leptos would hold on to, and a score would
//! then stand still. So such text is set whole, on its element.

use leptos::attr::Attribute;
use leptos::prelude::*;

/// Spread it on an element with no children: `<p {..text(move || score.get())} />`.
pub fn text<T: Into<String>>(words: impl Fn() -> T + Send + Sync + 'static) -> impl Attribute {
    text_of(Signal::derive(move || words().into()))
}

fn text_of(words: Signal<String>) -> impl Attribute {
    view! { <{..} prop:textContent=words /> }
}
