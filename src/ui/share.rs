//! The Share button, and the link that it reveals.

use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::alert::Notices;
use super::button::{Button, DownloadButton};
use super::controller::Controller;
use super::hooks::{say, use_language};
use crate::browser::files::TextFile;
use crate::browser::{Shared, address, share};
use crate::profile::StorageError;
use crate::replay::is_within_limits;
use crate::text::Text;

/// Chat and mail may cut a longer link, so a file is offered as well.
const LONGEST_SAFE_LINK: usize = 2000;

#[component]
pub fn Share() -> impl IntoView {
    let controller: Controller = expect_context();
    let notices: Notices = expect_context();
    let language = use_language();
    let (shared, set_shared) = signal(None);
    let (is_copied, set_copied) = signal(false);
    let on_press = move || {
        let recording = controller.read(|session| session.round().recording().clone());
        let code = recording.to_string();
        if !is_within_limits(&code, recording.steps()) {
            return notices.show(StorageError::GameTooLong.into());
        }
        let line = controller.read(|session| session.summary().share_line(language.get()));
        let link = address::replay_link(&code);
        set_shared.set(Some(link.clone()));
        spawn_local(async move {
            if share(&line, &link).await == Shared::ByClipboard {
                // The card may be gone by now.
                set_copied.try_set(true);
            }
        });
    };
    view! {
        <Button action="share" label=say(Text::Share) on_press />
        <ShowLet some=shared let:link>
            <ShareLink link label=Text::ReplayLink is_copied />
        </ShowLet>
    }
}

#[component]
#[inline(never)]
pub fn ShareLink(link: String, label: Text, is_copied: ReadSignal<bool>) -> AnyView {
    let language = use_language();
    let field = NodeRef::<html::Input>::new();
    let select_all = move |_| {
        if let Some(field) = field.get() {
            field.select();
        }
    };
    let save_button = (link.len() > LONGEST_SAFE_LINK && label == Text::ReplayLink).then(|| {
        let text = format!("{link}\n");
        let file = move || TextFile { name: "snake-replay.txt".into(), text: text.clone() };
        view! { <DownloadButton action="save-replay" label=say(Text::SaveFile) file /> }
    });
    let status = move || if is_copied.get() { Text::Copied } else { Text::CopyByHand };
    view! {
        {save_button}
        <input
            id="share-link"
            readonly
            aria-label=say(label)
            value=link
            node_ref=field
            on:click=select_all
        />
        <p class="hint" role="status" prop:textContent=move || language.get().say(status())></p>
    }
    .into_any()
}
