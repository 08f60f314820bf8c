//! The Share button, and the link that it reveals.

use crate::text::Text;
use leptos::prelude::*;

use super::built::{Built, IntoBuilt};
use super::button::Button;
use super::controller::Controller;
use super::live::{live, when};
use super::state::State;
use super::words::{language, say};
use crate::browser::{address, files, page, share};

/// Chat and mail may cut a longer link, so a file is offered as well.
const LONGEST_SAFE_LINK: usize = 2000;

#[component]
pub fn Share() -> Built {
    let State { summary, .. } = expect_context();
    let controller: Controller = expect_context();
    let (is_shared, is_copied) = (RwSignal::new(false), RwSignal::new(false));
    let link = move || controller.read(|session| address::replay_link(session.round().recording()));
    let on_press = move || {
        is_shared.set(true);
        // The card may be gone by the time the clipboard answers.
        share(&summary.read().share_line(language()), &link(), move || _ = is_copied.try_set(true));
    };
    let save = move || files::download("snake-replay.txt", &(link() + "\n"));
    let file = move || view! { <Button action="save-replay" label=Text::SaveFile on_press=save /> };
    let status = move || if is_copied.get() { Text::Copied } else { Text::CopyByHand };
    let details = move || {
        let link = link();
        view! {
            {(link.len() > LONGEST_SAFE_LINK).then(file)}
            <input
                id="share-link"
                readonly
                aria-label=say(Text::ReplayLink)
                value=link
                on:click=|_| page::tell("#share-link", "select")
            />
            <p class="hint" role="status">{live(move || language().say(status()))}</p>
        }
    };
    view! {
        <Button action="share" label=Text::Share on_press />
        {when(move || is_shared.get(), details)}
    }
    .built()
}
