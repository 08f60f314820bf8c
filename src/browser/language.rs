//! The browser's languages, a language's file, and `Intl`.

use js_sys::{Array, JSON, JsString, Promise, Reflect};
use leptos::prelude::{document, window};
use time::Date;
use wasm_bindgen::prelude::*;
use web_sys::Response;

use super::promise::outcome;
use crate::text::{DatePart, Language, Locale, Words};

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    #[wasm_bindgen(js_name = Locale)]
    type Tag;
    #[wasm_bindgen(constructor, catch, js_class = Locale)]
    fn new(tag: &str) -> Result<Tag, JsValue>;
    #[wasm_bindgen(method)]
    fn maximize(this: &Tag) -> Tag;
    #[wasm_bindgen(method, getter = baseName)]
    fn name(this: &Tag) -> String;

    type PluralRules;
    #[wasm_bindgen(constructor, catch)]
    fn new(tag: &str) -> Result<PluralRules, JsValue>;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, count: f64) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor, catch)]
    fn new(tag: &str, options: &JsValue) -> Result<ListFormat, JsValue>;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;
}

#[wasm_bindgen]
extern "C" {
    /// A number or a date.
    type Localised;
    #[wasm_bindgen(method, catch, js_name = toLocaleString)]
    fn in_locale(this: &Localised, tag: &str, options: &JsValue) -> Result<String, JsValue>;

    #[wasm_bindgen(catch)]
    fn fetch(address: &str) -> Result<Promise, JsValue>;
}

/// In order of preference.
fn tags() -> Vec<String> {
    let navigator = window().navigator();
    let list = navigator.languages().dyn_into::<Array>().unwrap_or_default();
    list.iter().filter_map(|tag| tag.as_string()).chain(navigator.language()).collect()
}

pub fn preferred() -> Language {
    // `zh-TW` is short for `zh-Hant-TW`.
    let with_script = |tag: String| Tag::new(&tag).map_or(tag, |it| it.maximize().name());
    Language::choose(&tags().into_iter().map(with_script).collect::<Vec<_>>())
}

/// The files lie beside the wasm.
pub async fn words_of(language: Language) -> Option<Words> {
    let wasm = document().get_element_by_id("wasm")?.get_attribute("href")?;
    let folder = wasm.rsplit_once('/').map_or(".", |(folder, _)| folder);
    let response =
        outcome(fetch(&format!("{folder}/languages/{}.json", language.tag))).await.ok()?;
    let file = outcome(response.unchecked_into::<Response>().json()).await.ok()?;
    // Dates and numbers follow the player's own country, where that speaks the language.
    let tag = tags().into_iter().find(|tag| language.is_spoken_as(tag));
    let words = Words::new(language, Intl { tag: tag.unwrap_or(language.tag.into()), file });
    // A host may answer with some other JSON.
    words.direction().map(|_| words)
}

/// Rust's own would put Unicode's table of capitals in the wasm.
pub fn in_capitals(text: &str) -> String {
    JsString::from(text).to_upper_case().into()
}

struct Intl {
    tag: String,
    /// It stays with the browser, since a screen uses few of its entries.
    file: JsValue,
}

fn options(json: &str) -> JsValue {
    JSON::parse(json).unwrap_or_default()
}

impl Locale for Intl {
    fn entry(&self, key: &str) -> Option<String> {
        Reflect::get(&self.file, &key.into()).ok()?.as_string()
    }

    fn plural_form(&self, count: u64) -> String {
        PluralRules::new(&self.tag).map(|rules| rules.select(count as f64)).unwrap_or_default()
    }

    fn number(&self, number: u64) -> String {
        // The digits are those of the score, so a short number spares the start the loading of `Intl`.
        let grouped = (number >= 1000).then(|| {
            let value = JsValue::from(number as f64).unchecked_into::<Localised>();
            value.in_locale(&self.tag, &options(r#"{"numberingSystem": "latn"}"#)).ok()
        });
        grouped.flatten().unwrap_or_else(|| number.to_string())
    }

    fn date(&self, date: Date, part: DatePart) -> String {
        let fields = match part {
            DatePart::Day => r#""day": "numeric", "month": "short", "year": "numeric""#,
            DatePart::Month => r#""month": "short", "year": "numeric""#,
            DatePart::Weekday => r#""weekday": "narrow""#,
        };
        // The dailies go by that calendar wherever they are played, and its days have those digits.
        let fixed = r#""timeZone": "UTC", "calendar": "gregory", "numberingSystem": "latn""#;
        let style = options(&format!("{{{fixed}, {fields}}}"));
        let midnight = js_sys::Date::new(&date.to_string().into()).unchecked_into::<Localised>();
        midnight.in_locale(&self.tag, &style).unwrap_or_else(|_| date.to_string())
    }

    fn any_of(&self, items: &[String]) -> String {
        let list = ListFormat::new(&self.tag, &options(r#"{"type": "disjunction"}"#));
        let all: Array = items.iter().map(JsValue::from).collect();
        list.map_or_else(|_| items.join(" / "), |list| list.format(&all))
    }

    fn capital(&self, letter: char) -> String {
        in_capitals(&letter.to_string())
    }
}
