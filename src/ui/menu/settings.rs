//! The page of preferences. Each takes effect, and is kept, at once.

use leptos::prelude::*;

use super::controls::{Group, Radio, Switch};
use crate::browser::vibration;
use crate::profile::{PadSide, Preferences, Theme};
use crate::text::{Language, Text};
use crate::ui::controller::Controller;
use crate::ui::hooks::{say, use_preferences};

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

/// One field of the preferences.
type Field<T> = fn(&mut Preferences) -> &mut T;

#[component]
pub fn SettingsPage() -> impl IntoView {
    view! {
        <div class="page">
            <Choices
                name="theme"
                label=Text::Theme
                field=|all| &mut all.theme
                options=THEMES
                word=Theme::into
            />
            <Choices
                name="language"
                label=Text::Language
                field=|all| &mut all.language
                options=LANGUAGES
                word=|language| language.map_or("auto", Language::into)
            />
            <Choices
                name="pad"
                label=Text::PadSide
                field=|all| &mut all.pad
                options=PAD_SIDES
                word=PadSide::into
            />
            <Toggle name="sound" label=Text::Sound field=|all| &mut all.sound />
            <Show when=vibration::is_available>
                <Toggle name="vibration" label=Text::Vibration field=|all| &mut all.vibration />
            </Show>
            <Toggle name="timer" label=Text::Timer field=|all| &mut all.timer />
        </div>
    }
}

/// A preference's value, and the way to change it.
fn use_preference<T>(field: Field<T>) -> (Signal<T>, Callback<T>)
where
    T: Copy + Send + Sync + 'static,
{
    let controller: Controller = expect_context();
    let preferences = use_preferences();
    let set = move |value| {
        controller.update(|session| {
            session.store_mut().change_preferences(|all| *field(all) = value);
        });
    };
    (Signal::derive(move || *field(&mut preferences.get())), Callback::new(set))
}

#[component]
fn Choices<T>(
    name: &'static str,
    label: Text,
    field: Field<T>,
    options: &'static [(T, Text)],
    /// The `value` of an option's `<input>`.
    word: fn(T) -> &'static str,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    let (chosen, choose) = use_preference(field);
    let radio = move |&(option, label): &(T, Text)| {
        let checked = Signal::derive(move || chosen.get() == option);
        view! {
            <Radio name value=word(option) checked on_pick=move || choose.run(option)>
                {say(label)}
            </Radio>
        }
    };
    view! { <Group label>{options.iter().map(radio).collect_view()}</Group> }
}

#[component]
fn Toggle(name: &'static str, label: Text, field: Field<bool>) -> impl IntoView {
    let (checked, on_change) = use_preference(field);
    view! { <Switch name label checked on_change /> }
}
