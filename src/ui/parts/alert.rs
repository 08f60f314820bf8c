//! What went wrong with a link, a file or a save.

use leptos::prelude::*;

use crate::play::{Command, Notice, State};
use crate::ui::parts::Button;

use crate::text::{Joint, Text};
use crate::ui::state::{Controller, MenuState, Notices, use_summary};
use crate::ui::words::text;

/// An open menu hides the page from screen readers, so the alert moves into it.
#[component]
pub fn MenuAlert() -> impl IntoView {
    let (notices, menu): (Notices, MenuState) = (expect_context(), expect_context());
    let shown = notices.follow();
    let all = menu.is_open.follow(move |&is_open| if is_open { shown.get() } else { Vec::new() });
    view! { <Alert class="alert" notices=all on_dismiss=move || notices.dismiss() /> }
}

/// The board must not change size under a running snake. So while it runs the alert above the board
/// stays as it is, and anything new floats over the score.
#[component]
pub fn PageAlerts() -> impl IntoView {
    let controller: Controller = expect_context();
    let (notices, menu): (Notices, MenuState) = (expect_context(), expect_context());
    let summary = use_summary();
    let (shown, is_in_menu) = (notices.follow(), menu.is_open.follow(|&is_open| is_open));
    let all = move || if is_in_menu.get() { Vec::new() } else { shown.get() };
    let settled = Memo::new(move |before: Option<&Vec<Notice>>| {
        let is_running = summary.read().state == State::Running;
        before.filter(|_| is_running).cloned().unwrap_or_else(all)
    });
    let floating = Memo::new(move |_| {
        all().into_iter().filter(|notice| !settled.read().contains(notice)).collect()
    });
    let pause_and_dismiss = move || {
        controller.send(Command::Pause);
        notices.dismiss();
    };
    view! {
        <Alert class="alert" notices=settled on_dismiss=pause_and_dismiss />
        <Alert class="alert floating" notices=floating on_dismiss=move || notices.dismiss() />
    }
}

#[component]
fn Alert(
    class: &'static str,
    notices: Memo<Vec<Notice>>,
    #[prop(into)] on_dismiss: Callback<()>,
) -> impl IntoView {
    view! {
        <Show when=move || !notices.read().is_empty()>
            <Messages class notices on_dismiss />
        </Show>
    }
}

#[component]
fn Messages(
    class: &'static str,
    notices: Memo<Vec<Notice>>,
    on_dismiss: Callback<()>,
) -> impl IntoView {
    let message = move || Joint::Mark(" ").join(notices.read().iter().map(|it| it.message()));
    view! {
        <div class=class>
            <p role="alert" {..text(message)}></p>
            <Button action="dismiss" label=Text::Dismiss icon="#icon-close" on_press=on_dismiss />
        </div>
    }
}
