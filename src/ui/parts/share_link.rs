//! A link to copy, and whether it has been.

use leptos::html;
use leptos::prelude::*;

use super::DownloadButton;
use crate::browser::files::TextFile;
use crate::text::Text;
use crate::ui::words::{say, text};

#[component]
pub fn ShareLink(
    link: String,
    label: Text,
    #[prop(into)] is_copied: Signal<bool>,
    /// The text of one to offer as well.
    #[prop(default = None)]
    file: Option<String>,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let select_all = move |_| {
        if let Some(field) = field.get() {
            field.select();
        }
    };
    let save_button = file.map(|text| {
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
