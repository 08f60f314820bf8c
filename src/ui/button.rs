//! Buttons and icons.

use crate::text::Text;
use leptos::prelude::*;

use super::built::{Built, IntoBuilt};
use super::live::{Handler, Live, live};
use super::words::say;

/// A drawing from the sprite in index.html, such as `#icon-menu`.
#[component]
pub fn Icon(href: Live<String>) -> Built {
    view! {
        <svg class="icon" aria-hidden="true">
            <use_ href=href />
        </svg>
    }
    .built()
}

#[component]
pub fn Button(
    action: &'static str,
    label: Text,
    #[prop(into)] on_press: Handler,
    #[prop(default = "button")] class: &'static str,
    /// On a plain button it stands in for the label.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// A second line, or a value that the label names.
    #[prop(optional)]
    detail: Option<Live<String>>,
    /// `true` or `false`, for a button that stays down.
    #[prop(optional)]
    pressed: Option<Live<String>>,
) -> Built {
    view! {
        <button
            type="button"
            class=class
            data-action=action
            title=icon.map(|_| say(label))
            aria-pressed=pressed
            on:click=move |_| on_press.0()
        >
            {icon.map(|href| view! { <Icon href=live(move || href) /> })}
            <span>{say(label)}</span>
            {detail.map(|detail| view! { <small>{detail}</small> }.built())}
        </button>
    }
    .built()
}

/// A paragraph.
pub fn line(class: &'static str, text: Live<String>) -> Built {
    view! { <p class=class>{text}</p> }.built()
}
