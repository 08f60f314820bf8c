//! The Share button, and the link that it shows.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{Shared, address, share};
use crate::play::Letter;
use crate::profile::StorageError;
use crate::text::Text;
use crate::ui::game::spot::PathSpot;
use crate::ui::parts::{Button, ShareLink};
use crate::ui::state::{Controller, Notices, Spot, use_session};
use crate::ui::words::Wording;

/// Chat and mail may cut a longer message, so a file is offered as well.
const LONGEST_SAFE_MESSAGE: usize = 2000;

/// What a press on it has led to.
#[derive(Clone, Copy, Default)]
pub struct Sharing {
    pub is_asked: RwSignal<bool>,
    /// The fragment of the link that is on the clipboard. A change of name outdates it.
    pub copied: RwSignal<Option<String>>,
}

#[component]
pub fn Share(sharing: Sharing) -> impl IntoView {
    let (controller, notices): (Controller, Notices) = (expect_context(), expect_context());
    let wording: Wording = expect_context();
    let on_press = move || {
        let Some(Letter { text, fragment, .. }) = controller.read(Letter::of) else {
            return notices.show(StorageError::GameTooLong.into());
        };
        let lines = wording.now().tell(&text);
        sharing.is_asked.set(true);
        spawn_local(async move {
            if share(&lines, &address::link(&fragment)).await == Shared::ByClipboard {
                // The card may be gone by now.
                sharing.copied.try_set(Some(fragment));
            }
        });
    };
    view! { <Button action="share" label=Text::Share on_press /> }
}

#[component]
pub fn SharedLink(sharing: Sharing) -> impl IntoView {
    let wording: Wording = expect_context();
    let letter = use_session(move |session| sharing.is_asked.get().then(|| Letter::of(session))?);
    let link = move |Letter { text, fragment, .. }| {
        let link = address::link(&fragment);
        let message = format!("{}\n{link}\n", wording.now().tell(&text));
        let file = (message.encode_utf16().count() > LONGEST_SAFE_MESSAGE).then_some(message);
        let is_copied = Signal::derive(move || sharing.copied.read().as_ref() == Some(&fragment));
        view! { <ShareLink link label=Text::ReplayLink is_copied file /> }
    };
    view! {
        <div class="shared" data-signed=move || letter.read().as_ref().map(|it| it.is_challenge.to_string())>
            <PathSpot at=Spot::Signature />
            {move || letter.get().map(link)}
        </div>
    }
}
