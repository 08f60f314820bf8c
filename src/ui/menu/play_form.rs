//! A page of controls that starts a game.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;

use crate::browser::page;
use crate::link::LinkError;
use crate::play::{Destination, Notice, Session};
use crate::text::Text;
use crate::ui::form::GameForm;
use crate::ui::state::Controller;
use crate::ui::words::say;

/// A page of controls, with Play under it.
#[component]
pub fn PlayForm(form: GameForm, children: Children) -> impl IntoView {
    let controller: Controller = expect_context();
    let play = move |event: SubmitEvent| {
        event.prevent_default();
        submit(controller, |session| session.go(&Destination::Chosen(form.choice()?)));
    };
    view! {
        <form class="sheet" on:submit=play>
            {children()}
            <button type="submit" class="button primary" data-action="play">
                {say(Text::Play)}
            </button>
        </form>
    }
}

/// Starts what the form asks for, or else says what is wrong and turns to that field.
pub fn submit(controller: Controller, start: impl FnOnce(&mut Session) -> Result<(), LinkError>) {
    controller.try_to_go(|session| {
        start(session).map_err(|error| {
            let name = error.parameter();
            page::reveal(&format!("dialog [name={name}]:is([type=text], :checked)"));
            Notice::Form(error)
        })
    });
}
