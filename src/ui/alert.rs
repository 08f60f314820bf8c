//! What went wrong with a link, a file or a save.

use leptos::prelude::*;

use super::button::Button;
use super::hooks::{owned_memo, say, use_language};
use super::menu::MenuState;
use crate::play::Notice;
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
        self.0.write().retain(|notice| matches!(notice, Notice::Storage(_)));
    }

    pub fn dismiss(self) {
        self.0.write().clear();
    }
}

/// An open menu hides the page from screen readers, so the alert moves into it.
#[component]
pub fn Alert(in_menu: bool) -> impl IntoView {
    let notices: Notices = expect_context();
    let menu: MenuState = expect_context();
    view! {
        <Show when=move || !notices.0.read().is_empty() && menu.is_open() == in_menu>
            <Message />
        </Show>
    }
}

#[component]
fn Message() -> impl IntoView {
    let notices: Notices = expect_context();
    let language = use_language();
    let message = owned_memo(move || {
        let sentence = |notice: &Notice| notice.message(language.get());
        notices.0.read().iter().map(sentence).collect::<Vec<_>>().join(" ")
    });
    view! {
        <div class="alert">
            <p role="alert">{message}</p>
            <Button
                action="dismiss"
                label=say(Text::Dismiss)
                icon="#icon-close"
                on_press=move || notices.dismiss()
            />
        </div>
    }
}
