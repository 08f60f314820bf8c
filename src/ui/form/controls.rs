//! Form controls. Each is a native input under a label, so keyboards and screen readers just work.

use leptos::prelude::*;

use crate::play::Notice;
use crate::text::Text;
use crate::ui::state::Notices;
use crate::ui::words::say;

/// The `aria-invalid` of the field with this name.
pub fn use_invalid(name: &'static str) -> Memo<Option<&'static str>> {
    let notices = expect_context::<Notices>().follow();
    let is_about_it =
        move |notice: &Notice| matches!(notice, Notice::Form(it) if it.parameter() == name);
    Memo::new(move |_| notices.read().iter().any(is_about_it).then_some("true"))
}

/// It is drawn as whatever its children are.
#[component]
pub fn Radio(
    name: &'static str,
    value: &'static str,
    checked: Signal<bool>,
    #[prop(into)] on_pick: Callback<()>,
    #[prop(optional)] disabled: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <label class="radio">
            <input
                type="radio"
                name=name
                value=value
                prop:checked=checked
                disabled=disabled
                on:change=move |_| on_pick.run(())
            />
            <span>{children()}</span>
        </label>
    }
}

#[component]
pub fn Switch(
    name: &'static str,
    label: Text,
    #[prop(default = "on")] value: &'static str,
    #[prop(default = "checkbox")] class: &'static str,
    checked: Signal<bool>,
    #[prop(optional)] disabled: Signal<bool>,
    on_change: Callback<bool>,
    /// They follow its label.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <label class=class>
            <input
                type="checkbox"
                name=name
                value=value
                prop:checked=checked
                disabled=disabled
                aria-invalid=use_invalid(name)
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
            <span>
                <b>{say(label)}</b>
                {children.map(|children| children())}
            </span>
        </label>
    }
}

#[component]
pub fn TextField(
    name: &'static str,
    label: Text,
    /// What an empty field means.
    #[prop(default = Text::Automatic)]
    hint: Text,
    #[prop(default = "numeric")] inputmode: &'static str,
    value: RwSignal<String>,
    /// Values that other controls stand for. Here they show as an empty field.
    #[prop(optional)]
    hides: Vec<&'static str>,
) -> impl IntoView {
    let shown =
        move || Some(value.get()).filter(|text| !hides.contains(&&**text)).unwrap_or_default();
    view! {
        <label class="field">
            <span>{say(label)}</span>
            <input
                type="text"
                name=name
                inputmode=inputmode
                autocomplete="off"
                placeholder=say(hint)
                aria-invalid=use_invalid(name)
                prop:value=shown
                on:input=move |event| value.set(event_target_value(&event))
            />
        </label>
    }
}

#[component]
pub fn Group(
    label: Text,
    #[prop(default = "choices")] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <fieldset>
            <legend>{say(label)}</legend>
            <div class=class>{children()}</div>
        </fieldset>
    }
}

/// A section that is folded away until asked for.
#[component]
pub fn Fold(label: Text, is_open: bool, children: Children) -> impl IntoView {
    view! {
        <details open=is_open>
            <summary>{say(label)}</summary>
            <div class="folded">{children()}</div>
        </details>
    }
}
