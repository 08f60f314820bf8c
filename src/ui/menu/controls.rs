//! Form controls. Each is a native input under a label, so keyboards and screen readers just work.

use leptos::prelude::*;
use snake::text::Text;

use crate::ui::words::say;

/// One radio button or checkbox, drawn as whatever its label holds.
#[component]
pub fn Check(
    kind: &'static str,
    name: &'static str,
    value: &'static str,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
    children: Children,
) -> impl IntoView {
    view! {
        <label class=kind>
            <input
                type=kind
                name=name
                value=value
                prop:checked=is_on
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            <span>{children()}</span>
        </label>
    }
    .into_any()
}

#[component]
pub fn Group(label: Text, class: &'static str, children: Children) -> impl IntoView {
    view! {
        <fieldset>
            <legend>{say(label)}</legend>
            <div class=class>{children()}</div>
        </fieldset>
    }
    .into_any()
}

/// A row of radio buttons, each a value and its label.
#[component]
pub fn Choice(
    name: &'static str,
    label: Text,
    options: Vec<(&'static str, Text)>,
    chosen: Signal<String>,
    #[prop(into)] on_choose: Callback<&'static str>,
) -> impl IntoView {
    let option = move |(value, label)| {
        let is_on = Signal::derive(move || *chosen.read() == value);
        let on_change = move |_: bool| on_choose.run(value);
        view! { <Check kind="radio" name value is_on on_change>{say(label)}</Check> }
    };
    view! { <Group label class="choices">{options.into_iter().map(option).collect_view()}</Group> }
}

#[component]
pub fn Switch(
    name: &'static str,
    label: Text,
    is_on: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! { <Check kind="checkbox" name value="on" is_on on_change>{say(label)}</Check> }
}

/// A section that is folded away until asked for.
#[component]
pub fn Fold(label: Text, children: Children) -> impl IntoView {
    view! {
        <details>
            <summary>{say(label)}</summary>
            <div class="folded">{children()}</div>
        </details>
    }
    .into_any()
}
