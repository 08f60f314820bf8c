//! The settings of play without sight, and its lesson.

use leptos::prelude::*;

use crate::guide::{LESSON, Tone};
use crate::profile::GuidedPace;
use crate::text::Text;
use crate::ui::form::{Group, Radio, Switch};
use crate::ui::parts::Button;
use crate::ui::state::{Controller, use_guided, use_session};
use crate::ui::words::say;

#[component]
pub fn GuideSettings() -> impl IntoView {
    let controller: Controller = expect_context();
    let is_guided = use_guided();
    let on_change = Callback::new(move |is_on: bool| {
        controller.update(|it| if is_on { it.start_guide() } else { it.set_guide(None) });
    });
    view! {
        <Switch name="guide" label=Text::Guide checked=is_guided.into() on_change>
            <small>{say(Text::GuideLine)}</small>
        </Switch>
        <Show when=move || is_guided.get()>
            <Group label=Text::Pace>
                <Pace pace=GuidedPace::Step label=Text::ByStep />
                <Pace pace=GuidedPace::Slow label=Text::SlowBySound />
            </Group>
            <Lesson />
        </Show>
    }
}

#[component]
fn Pace(pace: GuidedPace, label: Text) -> impl IntoView {
    let controller: Controller = expect_context();
    let checked = use_session(move |session| session.guide() == Some(pace)).into();
    let on_pick = move || controller.update(|session| session.set_guide(Some(pace)));
    view! {
        <Radio name="pace" value=pace.into() checked on_pick>
            {say(label)}
        </Radio>
    }
}

#[component]
fn Lesson() -> impl IntoView {
    let controller: Controller = expect_context();
    let button = move |(label, tones): (Text, fn() -> Vec<Tone>)| {
        let on_press = move || controller.with_audio(|audio, _| audio.demonstrate(&tones()));
        view! { <Button action="lesson" label on_press /> }
    };
    view! {
        <Group label=Text::Lesson class="lesson">
            {LESSON.map(button)}
        </Group>
    }
}
