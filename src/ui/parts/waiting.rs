//! Says that something is on its way, or that it has failed to come.

use leptos::prelude::*;

use crate::text::Text;
use crate::ui::state::{Arrivals, MenuState, Wait};
use crate::ui::words::say;

/// An open menu hides the page from screen readers, so it has one of its own.
#[component]
pub fn Waiting(class: &'static str, #[prop(optional)] is_in_menu: bool) -> impl IntoView {
    let is_here = expect_context::<MenuState>().is_open.follow(move |&it| it == is_in_menu);
    let wait = expect_context::<Arrivals>().wait.follow(move |wait| wait.filter(|_| is_here.get()));
    move || {
        wait.get().map(|wait| {
            let (role, words) = match wait {
                Wait::Coming => ("status", Text::Coming),
                Wait::Failed => ("alert", Text::NotLoaded),
            };
            view! { <p class=format!("waiting {class}") role=role>{say(words)}</p> }
        })
    }
}
