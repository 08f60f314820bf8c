//! Keeping the player's data safe from the browser, and saying so when it is not.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::persistence;
use crate::play::{Notice, Screen, State};
use crate::profile::StorageError;
use crate::text::Text;
use crate::ui::state::{Controller, Notices, use_session};
use crate::ui::words::say;

const NOT_SAVED: Notice = Notice::Storage(StorageError::Unavailable);

pub fn use_has_unsaved() -> Memo<bool> {
    use_session(|session| session.store().has_unsaved())
}

pub fn look_after_storage() {
    let (controller, notices): (Controller, Notices) = (expect_context(), expect_context());
    let has_unsaved = use_has_unsaved();
    let withdraw = move |&has_unsaved: &bool, _: Option<&bool>, _| {
        if !has_unsaved {
            notices.withdraw(NOT_SAVED);
        }
    };
    Effect::watch(move || has_unsaved.get(), withdraw, false);

    // Firefox puts the question to the player, so it waits until no game is about to start or running.
    let is_time = use_session(|session| {
        let is_at_rest = matches!(session.play().state(), State::Paused | State::Ended);
        (is_at_rest || session.screen() == Screen::Editor) && session.store().is_worth_keeping()
    });
    let ask = move || async move {
        if !persistence::ask_to_keep_storage().await
            && persistence::clears_storage()
            && controller.update(|session| session.store_mut().take_warning_of_clearing())
        {
            notices.show(Notice::StorageGetsCleared);
        }
    };
    Effect::new(move |has_asked: Option<bool>| {
        if has_asked == Some(true) {
            return true;
        }
        if is_time.get() {
            spawn_local(ask());
        }
        is_time.get()
    });
}

/// It takes over from the alert once that is dismissed, and stays until the write is made.
#[component]
pub fn UnsavedWarning() -> impl IntoView {
    let notices: Notices = expect_context();
    let has_unsaved = use_has_unsaved();
    let shown = notices.follow();
    view! {
        <Show when=move || has_unsaved.get() && !shown.read().contains(&NOT_SAVED)>
            <p id="unsaved" class="alert">{say(Text::NotSavedYet)}</p>
        </Show>
    }
}
