//! The drawings of `assets/sprites`.

use leptos::prelude::*;

use crate::rival::Boss;

/// Such as `#fruit-apple`.
#[component]
pub fn Sprite(
    #[prop(into)] href: Signal<&'static str>,
    #[prop(default = "drawing")] class: &'static str,
) -> impl IntoView {
    view! {
        <svg class=class viewBox="0 0 100 100" aria-hidden="true">
            <use_ href=href />
        </svg>
    }
}

#[component]
pub fn Icon(#[prop(into)] href: Signal<&'static str>) -> impl IntoView {
    view! { <Sprite class="icon" href /> }
}

/// The head that a `.model` shows.
#[component]
pub fn ModelFace() -> impl IntoView {
    view! {
        <span class="face">
            <Sprite href="#snake-head" />
            <Sprite href="#snake-pupils" class="drawing pupils" />
        </span>
    }
}

#[component]
pub fn BossFace(boss: Boss) -> impl IntoView {
    let name: &str = boss.into();
    view! {
        <span class="model" data-boss=name>
            <ModelFace />
        </span>
    }
}
