//! Messages as a player would read them.

use crate::text::{Language, Message, Plain, Words};

pub fn file_of(language: Language) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/languages");
    std::fs::read_to_string(format!("{folder}/{}.json", language.tag)).unwrap()
}

/// With the numbers, dates and lists of plain English, as there is no browser to ask.
pub fn words(tag: &str) -> Words {
    let language = Language::of(tag).unwrap();
    Words::new(language, Plain::of(&file_of(language)))
}

pub fn in_chinese(message: impl Into<Message>) -> String {
    thread_local!(static CHINESE: Words = words("zh-Hans"));
    CHINESE.with(|words| words.tell(&message.into()))
}

pub fn in_english(message: impl Into<Message>) -> String {
    message.into().to_string()
}

/// By its English.
impl PartialEq<&str> for Message {
    fn eq(&self, english: &&str) -> bool {
        self.to_string().as_str() == *english
    }
}
