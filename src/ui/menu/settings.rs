//! The page of preferences. Each takes effect, and is kept, at once.

use std::sync::Arc;

use crate::profile::{PadSide, Preferences, Theme};
use crate::text::Language;
use crate::text::Text;
use leptos::prelude::*;

use super::controls::{Binding, choice, switch};
use crate::ui::built::{Built, IntoBuilt};
use crate::ui::controller::Controller;
use crate::ui::state::State;

const THEMES: [(&str, Text); 5] = [
    (Theme::System.name(), Text::Automatic),
    (Theme::Light.name(), Text::Light),
    (Theme::Dark.name(), Text::Dark),
    (Theme::Lcd.name(), Text::Lcd),
    (Theme::Contrast.name(), Text::Contrast),
];
const LANGUAGES: [(&str, Text); 3] = [
    ("auto", Text::Automatic),
    (Language::English.tag(), Text::English),
    (Language::Chinese.tag(), Text::Chinese),
];
const PAD_SIDES: [(&str, Text); 3] = [
    (PadSide::Left.name(), Text::Left),
    (PadSide::Centre.name(), Text::Centre),
    (PadSide::Right.name(), Text::Right),
];

struct Preference {
    name: &'static str,
    preferences: RwSignal<Preferences>,
    controller: Controller,
}

impl Binding for Preference {
    fn get(&self) -> String {
        self.preferences.read().get(self.name).to_owned()
    }

    fn set(&self, value: &str) {
        self.controller.update(|session| {
            session.store_mut().change_profile(|profile| profile.preferences.set(self.name, value));
        });
    }
}

#[component]
pub fn SettingsPage() -> Built {
    let State { preferences, .. } = expect_context();
    let controller: Controller = expect_context();
    let bind = |name| Arc::new(Preference { name, preferences, controller });
    let choice = |name, label, options: &[_]| choice(name, label, options, bind(name));
    let switch = |name, label| switch(name, label, ["off", "on"], bind(name));
    view! {
        <div class="page">
            {choice("theme", Text::Theme, &THEMES)}
            {choice("language", Text::Language, &LANGUAGES)}
            {choice("pad", Text::PadSide, &PAD_SIDES)}
            {switch("sound", Text::Sound)}
            {switch("vibration", Text::Vibration)}
            {switch("timer", Text::Timer)}
        </div>
    }
    .built()
}
