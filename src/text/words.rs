//! One language's file, and the sentences that it makes of messages.
//!
//! The file is i18next's JSON: `"key": "a {{placeholder}}"`, or a key for each plural form, such as
//! `key_one` and `key_other`.

use std::fmt;
use std::sync::{Arc, LazyLock};

use super::locale::Plain;
use super::{Joint, Language, Locale, Message, Text};

#[derive(Clone)]
pub struct Words {
    pub language: Language,
    locale: Arc<dyn Locale>,
}

impl Words {
    pub fn new(language: Language, locale: impl Locale + 'static) -> Self {
        Self { language, locale: Arc::new(locale) }
    }

    /// `ltr` or `rtl`. Every language's file has it.
    pub fn direction(&self) -> Option<String> {
        self.locale.entry("direction")
    }

    pub fn tell(&self, message: &Message) -> String {
        match message {
            Message::Phrase(key, values) => self.fill(&self.form_of(key, values), values),
            Message::AsIs(text) => text.clone(),
            Message::Number(number) => self.locale.number(*number),
            Message::Date(date, part) => self.locale.date(*date, *part),
            Message::List(joint, items) => {
                self.join(*joint, items.iter().map(|item| self.tell_within(item)).collect())
            }
        }
    }

    /// For where it stands among other words. If those run from the right, `30×20` or a name keeps
    /// its own order only when isolated.
    pub fn tell_within(&self, message: &Message) -> String {
        match message {
            Message::AsIs(text) if !text.is_empty() && self.runs_from_the_right() => {
                format!("\u{2068}{text}\u{2069}")
            }
            _ => self.tell(message),
        }
    }

    fn runs_from_the_right(&self) -> bool {
        self.direction().is_some_and(|direction| direction == "rtl")
    }

    fn form_of(&self, key: &str, values: &[(&str, Message)]) -> String {
        let plural = || {
            let (_, Message::Number(count)) = values.iter().find(|(name, _)| *name == "count")?
            else {
                return None;
            };
            let form = |form: &str| self.locale.entry(&format!("{key}_{form}"));
            form(&self.locale.plural_form(*count)).or_else(|| form("other"))
        };
        self.locale.entry(key).or_else(plural).unwrap_or_else(|| key.into())
    }

    /// In one pass, so that a value is never taken for a placeholder.
    fn fill(&self, text: &str, values: &[(&str, Message)]) -> String {
        let mut pieces = text.split("{{");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
            filled
                .extend(values.iter().filter(|it| it.0 == name).map(|it| self.tell_within(&it.1)));
            filled += rest;
        }
        filled
    }

    fn join(&self, joint: Joint, items: Vec<String>) -> String {
        match joint {
            Joint::Mark(mark) => items.join(mark),
            Joint::Comma => items.join(&self.tell(&Text::Comma.into())),
            Joint::Or => self.locale.any_of(&items),
            Joint::Sentence => items.into_iter().fold(String::new(), |so_far, next| {
                let stop = match so_far.chars().last() {
                    None | Some('。' | '！' | '？') => String::new(),
                    Some('.' | '!' | '?' | '؟' | '…') => " ".into(),
                    Some(_) => self.tell(&Text::FullStop.into()),
                };
                let mut letters = next.chars();
                let first = letters.next().map(|it| self.locale.capital(it)).unwrap_or_default();
                so_far + &stop + &first + letters.as_str()
            }),
        }
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

/// In English, for the library's errors. The app never calls it, so its wasm holds no language.
impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        static ENGLISH: LazyLock<Words> = LazyLock::new(|| {
            Words::new(Language::ENGLISH, Plain::of(include_str!("../../assets/languages/en.json")))
        });
        formatter.write_str(&ENGLISH.tell(self))
    }
}
