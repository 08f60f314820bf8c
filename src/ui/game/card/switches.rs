//! The two small buttons in the corners of a card that waits: mute, and full screen.

use leptos::prelude::*;

use crate::browser::full_screen;
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, Inputs, use_session};

#[component]
pub fn Switches() -> impl IntoView {
    let controller: Controller = expect_context();
    let is_muted = use_session(|session| !session.preferences().sound);
    let mute = move || {
        controller.update(|it| it.store_mut().change_preferences(|all| all.sound = !all.sound));
    };
    let is_full = expect_context::<Inputs>().is_full_screen.follow(|&it| it);
    view! {
        <Button action="mute" class="button corner" icon="#icon-sound" label=Text::Mute pressed=is_muted on_press=mute />
        <Button
            action="full-screen"
            class="button corner"
            icon="#icon-full-screen"
            label=Text::FullScreen
            pressed=is_full
            on_press=full_screen::toggle
            attr:hidden=!full_screen::is_available()
        />
    }
}
