//! Form controls. Each is a native input under a label, so keyboards and screen readers just work.

use std::sync::Arc;

use crate::text::Text;
use leptos::prelude::*;

use crate::ui::built::{Built, IntoBuilt};
use crate::ui::live::{Handler, Live};
use crate::ui::words::say;

/// One radio button or checkbox, drawn as whatever its label holds.
#[component]
pub fn Check(
    kind: &'static str,
    name: &'static str,
    value: &'static str,
    is_on: Live<bool>,
    #[prop(into)] on_change: Handler,
    children: Built,
) -> Built {
    view! {
        <label class=kind>
            <input
                type=kind
                name=name
                value=value
                prop:checked=is_on
                on:change=move |_| on_change.0()
            />
            <span>{children}</span>
        </label>
    }
    .built()
}

#[component]
pub fn Group(label: Text, class: &'static str, children: Built) -> Built {
    view! {
        <fieldset>
            <legend>{say(label)}</legend>
            <div class=class>{children}</div>
        </fieldset>
    }
    .built()
}

/// A value that a control shows and changes, as the text that a link would have for it.
pub trait Binding: Send + Sync {
    fn get(&self) -> String;
    fn set(&self, value: &str);
}

/// A row of radio buttons, each a value and its label.
pub fn choice(
    name: &'static str,
    label: Text,
    options: &[(&'static str, Text)],
    binding: Arc<dyn Binding>,
) -> Built {
    let option = |&(value, label): &(&'static str, Text)| {
        let (read, write) = (Arc::clone(&binding), Arc::clone(&binding));
        let (is_on, on_change) = (Box::new(move || read.get() == value), move || write.set(value));
        view! { <Check kind="radio" name value is_on on_change>{say(label)}</Check> }
    };
    let options = options.iter().map(option).collect_view();
    view! { <Group label class="choices">{options}</Group> }.built()
}

pub fn switch(
    name: &'static str,
    label: Text,
    [off, on]: [&'static str; 2],
    binding: Arc<dyn Binding>,
) -> Built {
    let read = Arc::clone(&binding);
    let is_on = Box::new(move || read.get() == on);
    let on_change = move || binding.set(if binding.get() == on { off } else { on });
    view! { <Check kind="checkbox" name value=on is_on on_change>{say(label)}</Check> }.built()
}

/// A section that is folded away until asked for.
#[component]
pub fn Fold(label: Text, children: Built) -> Built {
    view! {
        <details>
            <summary>{say(label)}</summary>
            <div class="folded">{children}</div>
        </details>
    }
    .built()
}
