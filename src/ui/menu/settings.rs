//! The page of preferences.

use leptos::prelude::*;

use super::guide::GuideSettings;
use super::looks::Looks;
use super::preference::{Choice, Field, use_choices, use_preference};
use super::steering_keys::SteeringKeys;
use crate::browser::vibration;
use crate::profile::PadSide;
use crate::text::{Language, Message, Text};
use crate::ui::form::{Group, Radio, Switch};
use crate::ui::path::OwnName;
use crate::ui::state::use_preferences;
use crate::ui::words::say;

const AUTOMATIC: &str = "auto";
const PAD_SIDES: &[(PadSide, Text)] = &[
    (PadSide::Left, Text::Left),
    (PadSide::Centre, Text::Centre),
    (PadSide::Right, Text::Right),
    (PadSide::Hidden, Text::Hidden),
];

#[component]
pub fn SettingsPage() -> impl IntoView {
    let preferences = use_preferences();
    let pad_sides = use_choices(|all| &mut all.pad, PAD_SIDES, PadSide::into);
    view! {
        <div class="page">
            <Toggle name="sound" label=Text::Sound field=|all| &mut all.sound />
            <Show when=move || preferences.read().sound>
                <Toggle name="music" label=Text::Music field=|all| &mut all.music />
            </Show>
            <GuideSettings />
            <Looks />
            <label class="field wide">
                <span>{say(Text::NameOnChallenges)}</span>
                <OwnName />
            </label>
            <Choices name="pad" label=Text::PadSide choices=pad_sides />
            <Languages />
            <Show when=vibration::is_available>
                <Toggle name="vibration" label=Text::Vibration field=|all| &mut all.vibration />
            </Show>
            <Toggle name="timer" label=Text::Timer field=|all| &mut all.timer />
            <SteeringKeys />
        </div>
    }
}

#[component]
fn Choices(name: &'static str, label: Text, choices: Vec<Choice>) -> impl IntoView {
    let radio = move |Choice { value, label, checked, on_pick }| {
        view! {
            <Radio name value checked on_pick>
                {say(label)}
            </Radio>
        }
    };
    view! { <Group label>{choices.into_iter().map(radio).collect_view()}</Group> }
}

/// Each is named in itself, with the letters and the voice that go with it.
#[component]
fn Languages() -> impl IntoView {
    let mut languages = vec![(None, Message::from(Text::Automatic))];
    languages.extend(Language::ALL.iter().map(|&it| (Some(it), it.name.into())));
    let tag = |language: Option<Language>| language.map_or(AUTOMATIC, |it| it.tag);
    let radio = |Choice { value, label, checked, on_pick }| {
        view! {
            <Radio name="language" value checked on_pick attr:lang=(value != AUTOMATIC).then_some(value)>
                {say(label)}
            </Radio>
        }
    };
    let choices = use_choices(|all| &mut all.language, &languages, tag);
    view! {
        <Group label=Text::Language class="choices languages">
            {choices.into_iter().map(radio).collect_view()}
        </Group>
    }
}

#[component]
fn Toggle(name: &'static str, label: Text, field: Field<bool>) -> impl IntoView {
    let (checked, set) = use_preference(field);
    view! { <Switch name label checked=Signal::derive(checked) on_change=Callback::new(set) /> }
}
