//! The page of preferences. Each takes effect, and is kept, at once.

use leptos::prelude::*;
use snake::profile::{Language, PadSide, Preferences, Theme};
use snake::text::Text;

use super::controls::{Choice, Switch};
use crate::ui::controller::Controller;
use crate::ui::state::State;

const THEMES: &[(Theme, Text)] = &[
    (Theme::System, Text::Automatic),
    (Theme::Light, Text::Light),
    (Theme::Dark, Text::Dark),
    (Theme::Lcd, Text::Lcd),
    (Theme::Contrast, Text::Contrast),
];
const LANGUAGES: &[(Option<Language>, Text)] = &[
    (None, Text::Automatic),
    (Some(Language::English), Text::English),
    (Some(Language::Chinese), Text::Chinese),
];
const PAD_SIDES: &[(PadSide, Text)] =
    &[(PadSide::Left, Text::Left), (PadSide::Centre, Text::Centre), (PadSide::Right, Text::Right)];

/// Picks one preference out, for reading and for writing.
type Lens<T> = fn(&mut Preferences) -> &mut T;

#[component]
pub fn SettingsPage() -> impl IntoView {
    let language_name = |language: Option<Language>| language.map_or("auto", Language::tag);
    view! {
        <div class="page">
            {choice("theme", Text::Theme, THEMES, Theme::name, |all| &mut all.theme)}
            {choice("language", Text::Language, LANGUAGES, language_name, |all| &mut all.language)}
            {choice("pad", Text::PadSide, PAD_SIDES, PadSide::name, |all| &mut all.pad)}
            {switch("sound", Text::Sound, |all| &mut all.sound)}
            {switch("vibration", Text::Vibration, |all| &mut all.vibration)}
            {switch("timer", Text::Timer, |all| &mut all.timer)}
        </div>
    }
}

fn choice<T: Copy + Sync>(
    name: &'static str,
    label: Text,
    values: &'static [(T, Text)],
    name_of: fn(T) -> &'static str,
    lens: Lens<T>,
) -> AnyView {
    let State { preferences, .. } = expect_context();
    let controller: Controller = expect_context();
    let options = values.iter().map(|&(value, label)| (name_of(value), label)).collect();
    let chosen = Signal::derive(move || name_of(*lens(&mut preferences.get())).to_owned());
    let on_choose = move |chosen: &'static str| {
        if let Some(&(value, _)) = values.iter().find(|&&(value, _)| name_of(value) == chosen) {
            controller.prefer(&|all| *lens(all) = value);
        }
    };
    view! { <Choice name label options chosen on_choose /> }.into_any()
}

fn switch(name: &'static str, label: Text, lens: Lens<bool>) -> AnyView {
    let State { preferences, .. } = expect_context();
    let controller: Controller = expect_context();
    let is_on = Signal::derive(move || *lens(&mut preferences.get()));
    let on_change = move |is_on| controller.prefer(&|all| *lens(all) = is_on);
    view! { <Switch name label is_on on_change /> }.into_any()
}
