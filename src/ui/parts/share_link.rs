//! A link to copy, and whether it has been.

use leptos::html;
use leptos::prelude::*;

use super::DownloadButton;
use crate::browser::files::TextFile;
use crate::text::Text;
use crate::ui::words::{say, text};

/// Chat and mail may cut a longer link, so a file is offered as well.
const LONGEST_SAFE_LINK: usize = 2000;

#[component]
pub fn ShareLink(
    link: String,
    label: Text,
    #[prop(into)] is_copied: Signal<bool>,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let select_all = move |_| {
        if let Some(field) = field.get() {
            field.select();
        }
    };
    let save_button = (link.len() > LONGEST_SAFE_LINK && label == Text::ReplayLink).then(|| {
        let text = format!("{link}\n");
        let file = move || TextFile { name: "snake-replay.txt".into(), text: text.clone() };
        view! { <DownloadButton action="save-replay" label=Text::SaveFile file /> }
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
        <p class="hint" role="status" {..text(status)}></p>
    }
}
