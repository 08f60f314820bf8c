//! The Share button, and the link that it shows.

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::browser::{Shared, address, share};
use crate::play::Letter;
use crate::profile::StorageError;
use crate::text::Text;
use crate::ui::game::spot::PathSpot;
use crate::ui::parts::ShareLink;
use crate::ui::sprite::Icon;
use crate::ui::state::{Arrivals, Controller, Notices, Spot, use_preferences};
use crate::ui::words::{Wording, say};

/// Chat and mail may cut a longer message, so a file is offered as well.
const LONGEST_SAFE_MESSAGE: usize = 2000;

/// What a press on it has led to.
#[derive(Clone, Copy, Default)]
pub struct Sharing {
    pub is_asked: RwSignal<bool>,
    /// The end of the link that is on the clipboard. A change of name outdates it.
    pub copied: RwSignal<Option<String>>,
}

fn use_letter() -> impl Fn() -> Option<Letter> + Copy {
    let (controller, Arrivals { path, .. }) = (expect_context::<Controller>(), expect_context());
    move || controller.read(|it| Letter::of(it, path.peek(|code| code.map(|it| it.daily_lines))))
}

#[component]
pub fn Share(sharing: Sharing) -> impl IntoView {
    let (letter, notices): (_, Notices) = (use_letter(), expect_context());
    let wording: Wording = expect_context();
    let on_click = move |_| {
        let Some(Letter { text, address }) = letter() else {
            return notices.show(StorageError::GameTooLong.into());
        };
        let lines = wording.now().tell(&text);
        sharing.is_asked.set(true);
        spawn_local(async move {
            if share(&lines, &address::link(&address)).await == Shared::ByClipboard {
                // The card may be gone by now.
                sharing.copied.try_set(Some(address));
            }
        });
    };
    // The styles show the icon in place of the word where room is short.
    view! {
        <button type="button" class="button share" data-action="share" on:click=on_click>
            <span>{say(Text::Share)}</span>
            <Icon href="#icon-share" />
        </button>
    }
}

#[component]
pub fn SharedLink(sharing: Sharing) -> impl IntoView {
    let wording: Wording = expect_context();
    let (letter, preferences) = (use_letter(), use_preferences());
    let signed = move || {
        // So that the link follows the name as it is typed.
        let _ = preferences.read().name;
        sharing.is_asked.get().then(letter)?
    };
    let link = move |Letter { text, address }| {
        let link = address::link(&address);
        let message = format!("{}\n{link}\n", wording.now().tell(&text));
        let file = (message.encode_utf16().count() > LONGEST_SAFE_MESSAGE).then_some(message);
        let is_copied = Signal::derive(move || sharing.copied.read().as_ref() == Some(&address));
        view! { <ShareLink link label=Text::ReplayLink is_copied file /> }
    };
    view! {
        <div class="shared">
            <PathSpot at=Spot::Signature />
            {move || signed().map(link)}
        </div>
    }
}
