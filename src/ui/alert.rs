//! What went wrong with a link, a file or a save.

use leptos::prelude::*;

use super::button::Button;
use super::controller::Controller;
use super::hooks::{owned_memo, say, use_language, use_summary};
use super::menu::MenuState;
use crate::play::{Command, Notice, Phase};
use crate::text::Text;

#[derive(Clone, Copy, Default)]
pub struct Notices(RwSignal<Vec<Notice>>);

impl Notices {
    /// A notice about storage comes only once, so it stays. Any other replaces the last.
    pub fn show(self, notice: Notice) {
        self.forget_mistakes();
        self.0.write().push(notice);
    }

    pub fn forget_mistakes(self) {
        self.0
            .write()
            .retain(|notice| matches!(notice, Notice::Storage(_) | Notice::StorageGetsCleared));
    }

    pub fn has(self, notice: Notice) -> bool {
        self.0.read().contains(&notice)
    }

    pub fn withdraw(self, notice: Notice) {
        self.0.write().retain(|&shown| shown != notice);
    }

    /// The name of the menu's field that a notice is about.
    pub fn field_at_fault(self) -> Option<&'static str> {
        self.0.read().iter().find_map(|notice| match notice {
            Notice::Form(error) => Some(error.parameter()),
            _ => None,
        })
    }

    pub fn dismiss(self) {
        self.0.write().clear();
    }
}

/// An open menu hides the page from screen readers, so the alert moves into it.
#[component]
pub fn MenuAlert() -> impl IntoView {
    let (notices, menu): (Notices, MenuState) = (expect_context(), expect_context());
    let all = Memo::new(move |_| if menu.is_open() { notices.0.get() } else { Vec::new() });
    view! { <Alert class="alert" notices=all on_dismiss=move || notices.dismiss() /> }
}

/// The board must not change size under a running snake. So while it runs the alert above the board
/// stays as it is, and anything new floats over the score.
#[component]
pub fn PageAlerts() -> impl IntoView {
    let controller: Controller = expect_context();
    let (notices, menu): (Notices, MenuState) = (expect_context(), expect_context());
    let summary = use_summary();
    let all = move || if menu.is_open() { Vec::new() } else { notices.0.get() };
    let settled = Memo::new(move |before: Option<&Vec<Notice>>| {
        let is_running = summary.read().phase == Phase::Running;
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
#[inline(never)]
fn Messages(class: &'static str, notices: Memo<Vec<Notice>>, on_dismiss: Callback<()>) -> AnyView {
    let language = use_language();
    let message = move || {
        let sentence = |notice: &Notice| notice.message(language.get());
        notices.read().iter().map(sentence).collect::<Vec<_>>().join(" ")
    };
    view! {
        <div class=class>
            <p role="alert" prop:textContent=owned_memo(message)></p>
            <Button action="dismiss" label=say(Text::Dismiss) icon="#icon-close" on_press=on_dismiss />
        </div>
    }
    .into_any()
}
