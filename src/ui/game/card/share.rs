//! The Share button.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{Shared, address, share};
use crate::play::{Summary, share_line};
use crate::profile::StorageError;
use crate::replay::is_within_limits;
use crate::text::Text;
use crate::ui::parts::Button;
use crate::ui::state::{Controller, Notices};
use crate::ui::words::Wording;

/// What a press on it has led to.
#[derive(Clone, Copy, Default)]
pub struct Sharing {
    pub link: RwSignal<Option<String>>,
    pub is_copied: RwSignal<bool>,
}

#[component]
pub fn Share(sharing: Sharing) -> impl IntoView {
    let (controller, notices): (Controller, Notices) = (expect_context(), expect_context());
    let wording: Wording = expect_context();
    let on_press = move || {
        let recording = controller.read(|session| session.play().recording().clone());
        let code = recording.to_string();
        if !is_within_limits(&code, recording.steps()) {
            return notices.show(StorageError::GameTooLong.into());
        }
        let line = wording.now().tell(&share_line(&controller.read(Summary::of)));
        let link = address::replay_link(&code);
        sharing.link.set(Some(link.clone()));
        spawn_local(async move {
            if share(&line, &link).await == Shared::ByClipboard {
                // The card may be gone by now.
                sharing.is_copied.try_set(true);
            }
        });
    };
    view! { <Button action="share" label=Text::Share on_press /> }
}
