//! Buttons.

use leptos::html;
use leptos::prelude::*;

use crate::browser::files::TextFile;
use crate::text::Message;
use crate::ui::sprite::Icon;
use crate::ui::words::{saying, text};

#[component]
pub fn Button(
    /// Its `data-action`, which tests and tools find it by.
    action: &'static str,
    #[prop(into)] label: Signal<Message>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(default = "button")] class: &'static str,
    /// On a plain button it stands in for the label.
    #[prop(optional)]
    icon: Option<&'static str>,
    /// For a button that stays down.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// A second line, or a value that the label names.
    #[prop(optional, into)]
    detail: Option<Signal<Message>>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=class
            data-action=action
            title=icon.map(|_| saying(move || label.get()))
            aria-pressed=pressed.map(|pressed| move || pressed.get().to_string())
            on:click=move |_| on_press.run(())
        >
            {icon.map(|href| view! { <Icon href /> })}
            <span {..text(move || label.get())}></span>
            {detail.map(|detail| view! { <small {..text(move || detail.get())}></small> })}
        </button>
    }
}

/// Saves a file that is made at the press.
#[component]
pub fn DownloadButton(
    action: &'static str,
    #[prop(into)] label: Signal<Message>,
    #[prop(into)] file: Callback<(), TextFile>,
) -> impl IntoView {
    let link = NodeRef::<html::A>::new();
    let on_press = move || {
        let file = file.run(());
        if let Some(link) = link.get() {
            link.set_href(&file.address());
            link.set_download(&file.name);
            link.click();
        }
    };
    view! {
        <Button action label on_press />
        <a node_ref=link hidden></a>
    }
}
