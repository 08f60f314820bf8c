//! The table of friends, as a card shows it.

use leptos::html;
use leptos::prelude::*;

use crate::browser::page;
use crate::play::{Standing, standings};
use crate::text::{Message, Text};
use crate::ui::parts::Button;
use crate::ui::state::{Controller, Page, use_session};
use crate::ui::words::say;

#[component]
pub fn FriendsOnCard() -> impl IntoView {
    let controller: Controller = expect_context();
    let rows = use_session(|session| standings(session, *session.play().plan(), &[]));
    let list = move || rows.get().into_iter().map(|row| view! { <Row row /> }).collect_view();
    let element = NodeRef::<html::Ol>::new();
    Effect::new(move || {
        if element.get().is_some() && rows.read().iter().any(Standing::is_own) {
            // Once the card has its place.
            queue_microtask(|| page::scroll_to("#friends [aria-current]", false));
        }
    });
    view! {
        <Show when=move || !rows.read().is_empty()>
            <div class="friends">
                <ol node_ref=element id="friends" tabindex="0" aria-label=say(Text::Friends)>{list}</ol>
                <Button
                    action="friends"
                    label=Text::Friends
                    icon="#icon-friends"
                    on_press=move || controller.open_menu_at(Page::Friends)
                />
            </div>
        </Show>
    }
}

#[component]
fn Row(row: Standing) -> impl IntoView {
    view! {
        <li aria-current=row.is_own().then_some("true")>
            <span class="place">{row.place}</span>
            <StandingName row=row.clone() />
            <small>{say(row.first())}</small>
            <b>{say(row.best.with_unit())}</b>
        </li>
    }
}

#[component]
pub fn StandingName(row: Standing) -> impl IntoView {
    let name: Message =
        if row.name.is_empty() { row.stand_in().into() } else { row.name.as_str().into() };
    view! { <bdi translate="no">{say(name)}</bdi> }
}
