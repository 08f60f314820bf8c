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
    // Leptos sets a property even to the value that it has, and the page would be laid out again.
    let words = Memo::new(move |_| words.get());
    view! { <{..} prop:textContent=words /> }
}
