//! Where messages become text, in the player's language.

use leptos::attr::Attribute;
use leptos::prelude::*;

use super::reactive::{Lasting, LastingSignal};
use crate::text::{Message, Text, Words};

/// The words in use. Another language's replace them once its file has come.
#[derive(Clone, Copy)]
pub struct Wording(pub LastingSignal<Words>);

impl Wording {
    pub fn new(words: Words) -> Self {
        Self(Lasting::new(RwSignal::new(words)))
    }

    /// For an event handler.
    pub fn now(self) -> Words {
        self.0.peek(Words::clone)
    }
}

/// A text that changes only with the language.
pub fn say(message: impl Into<Message>) -> Memo<String> {
    told(Signal::stored(message.into()))
}

/// An attribute's text that changes in play.
pub fn saying<T: Into<Message>>(message: impl Fn() -> T + Send + Sync + 'static) -> Memo<String> {
    told(Signal::derive(move || message().into()))
}

/// An element's text that changes in play: `<p {..text(move || card.read().title.clone())} />`.
///
/// A browser's translator replaces the text nodes that Leptos would hold on to, and a score would
/// then stand still. So such text is set whole, on an element with no children.
pub fn text<T: Into<Message>>(message: impl Fn() -> T + Send + Sync + 'static) -> impl Attribute {
    text_content(saying(message))
}

/// Leptos sets a property even to the value that it has, so only a memo spares the page a layout.
fn text_content(text: Memo<String>) -> impl Attribute {
    view! { <{..} prop:textContent=text /> }
}

fn told(message: Signal<Message>) -> Memo<String> {
    expect_context::<Wording>().0.follow(move |words| words.tell_within(&message.read()))
}

/// So that a component's `label` can be given as a plain `Text`.
impl From<Text> for Signal<Message> {
    fn from(text: Text) -> Self {
        Self::stored(text.into())
    }
}
