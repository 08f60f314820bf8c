//! The Share button, and the link that it reveals.

use leptos::prelude::*;
use snake::text::Text;

use super::button::Button;
use super::controller::Controller;
use super::state::State;
use super::words::{Words, language, say};
use crate::browser::{address, files, page, share};

/// Chat and mail may cut a longer link, so a file is offered as well.
const LONGEST_SAFE_LINK: usize = 2000;

#[component]
pub fn Share() -> impl IntoView {
    let State { summary, .. } = expect_context();
    let Words(current_language) = expect_context();
    let controller: Controller = expect_context();
    let link = RwSignal::new(String::new());
    let is_copied = RwSignal::new(false);
    let reveal = move || {
        let address = controller.read(|session| address::replay_link(session.round().recording()));
        let line = current_language.get_untracked().share_line(&summary.get_untracked());
        // The card may be gone by the time the clipboard answers.
        share(&line, &address, move || _ = is_copied.try_set(true));
        link.set(address);
    };
    let details = move || {
        let link = Some(link.get()).filter(|link| !link.is_empty())?;
        let file = (link.len() > LONGEST_SAFE_LINK).then(|| {
            let text = format!("{link}\n");
            let save = move || files::download("snake-replay.txt", &text);
            view! { <Button action="save-replay" label=Text::SaveFile on_press=save /> }
        });
        let status = move || if is_copied.get() { Text::Copied } else { Text::CopyByHand };
        Some(view! {
            {file}
            <input
                id="share-link"
                readonly
                aria-label=say(Text::ReplayLink)
                value=link
                on:focus=|_| page::tell("#share-link", "select")
            />
            <p class="hint" role="status">{move || language().say(status())}</p>
        })
    };
    view! {
        <Button action="share" label=Text::Share on_press=reveal />
        {details}
    }
}
