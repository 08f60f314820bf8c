//! Something to say, in no language yet.

use std::borrow::Cow;

use time::Date;

use super::{DatePart, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// A key, and the value of each of its placeholders.
    Phrase(Cow<'static, str>, Vec<(&'static str, Message)>),
    /// The same in every language, such as a map's name or a value to be typed.
    AsIs(String),
    Number(u64),
    Date(Date, DatePart),
    List(Joint, Vec<Message>),
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    Mark(&'static str),
    Comma,
    Or,
    /// A full stop, unless the one before ends in a mark of its own.
    Sentence,
}

impl Joint {
    pub const DOT: Self = Self::Mark(" · ");
    pub const LINE: Self = Self::Mark("\n");

    pub fn join(self, items: impl IntoIterator<Item: Into<Message>>) -> Message {
        Message::List(self, items.into_iter().map(Into::into).collect())
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::AsIs(String::new())
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self::Phrase(Cow::Borrowed(text.into()), Vec::new())
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::AsIs(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::AsIs(text.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Message {
    fn from(message: Option<T>) -> Self {
        message.map(Into::into).unwrap_or_default()
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {
        $(impl From<$type> for Message {
            fn from(number: $type) -> Self {
                Self::Number(number as u64)
            }
        })*
    };
}

numbers!(u8, u16, u32, u64, usize);
