//! Buttons and icons.

use leptos::prelude::*;
use snake::text::Text;

use super::words::say;

/// A drawing from the sprite in index.html, such as `#icon-menu`.
#[component]
pub fn Icon(#[prop(into)] href: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use_ href=href />
        </svg>
    }
}

/// The handler is a `Callback` rather than a type parameter, so all buttons share one copy of this
/// code in the download.
#[component]
pub fn Button(
    action: &'static str,
    label: Text,
    #[prop(into)] on_press: Callback<()>,
    /// Shown instead of the label.
    #[prop(optional)]
    icon: Option<&'static str>,
    #[prop(optional)] primary: bool,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=if primary { "button primary" } else { "button" }
            data-action=action
            title=icon.map(|_| say(label))
            on:click=move |_| on_press.run(())
        >
            {icon.map(|href| view! { <Icon href /> })}
            <span>{say(label)}</span>
        </button>
    }
    .into_any()
}
