//! The document outside the app's own elements.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition, VisibilityState,
};

use crate::profile::Preferences;
use crate::text::{Text, Words};

/// Sets the title, and the attributes of `<html>` that the styles and `assets/boot.js` go by.
pub fn apply(preferences: &Preferences, words: &Words, world: Option<&str>) {
    document().set_title(&words.tell(&Text::Title.into()));
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", words.language.tag);
        let _ = root.set_attribute("dir", &words.direction().unwrap_or_default());
        let _ = root.set_attribute("data-world", world.unwrap_or_default());
        let _ = root.set_attribute("data-theme", preferences.theme.into());
        let _ = root.set_attribute("data-skin", preferences.skin.into());
        let _ = root.set_attribute("data-hat", preferences.hat.into());
        let _ = root.set_attribute("data-trail", preferences.trail.into());
        let _ = root.set_attribute("data-pad", preferences.pad.into());
    }
}

/// `index.html` paints it while the wasm loads.
pub fn remove_stand_in() {
    if let Some(stand_in) = document().get_element_by_id("stand-in") {
        stand_in.remove();
    }
}

/// The stand-in has the words for it.
pub fn say_load_failed() {
    if let Some(card) = document().get_element_by_id("failure") {
        let _ = card.set_attribute("role", "alert");
    }
}

pub fn is_hidden() -> bool {
    document().hidden() || document().visibility_state() == VisibilityState::Hidden
}

/// Whether a finger is the main pointer.
pub fn is_touched() -> bool {
    matches("(pointer: coarse)")
}

pub fn has_touch_screen() -> bool {
    matches("(any-pointer: coarse)")
}

fn matches(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn is_wide() -> bool {
    document().document_element().is_some_and(|root| root.client_width() > root.client_height())
}

/// Unfolds what hides a field, and gives it the focus.
pub fn reveal(selector: &str) {
    let Ok(Some(field)) = document().query_selector(selector) else { return };
    if let Ok(Some(fold)) = field.closest("details") {
        let _ = fold.set_attribute("open", "");
    }
    field.scroll_into_view();
    focus(&field);
}

pub fn focus(element: &Element) {
    let _ = element.unchecked_ref::<HtmlElement>().focus();
}

/// The game's or the editor's.
pub fn focus_board() {
    document().get_element_by_id("board").iter().for_each(focus);
}

/// To the middle of the view, or else only as far as it takes to show it.
pub fn scroll_to(selector: &str, to_the_middle: bool) {
    let place =
        if to_the_middle { ScrollLogicalPosition::Center } else { ScrollLogicalPosition::Nearest };
    let options = ScrollIntoViewOptions::new();
    options.set_block(place);
    options.set_inline(place);
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Only on iOS is the storage of an app on the home screen apart. A Mac says this too, and an iPad
/// calls itself a Mac.
pub fn is_on_ios_home_screen() -> Option<bool> {
    let is_standalone = js_sys::Reflect::get(&window().navigator(), &"standalone".into()).ok()?;
    let is_mac =
        window().navigator().user_agent().ok()?.contains("Macintosh") && !has_touch_screen();
    is_standalone.as_bool().filter(|_| !is_mac)
}

/// The nearest match at or above an event's target.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
