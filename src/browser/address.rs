//! The address bar.

use leptos::prelude::window;

pub fn query() -> String {
    window().location().search().unwrap_or_default()
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn whole() -> String {
    window().location().href().unwrap_or_default()
}

/// This page, wherever it is hosted, with no query or fragment.
fn page() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Replaces the query and the fragment, once the screen no longer shows what they ask for.
pub fn replace(query_and_fragment: &str) {
    if let Ok(history) = window().history() {
        let address = link(query_and_fragment);
        let _ = history.replace_state_with_url(
            &history.state().unwrap_or_default(),
            "",
            Some(&address),
        );
    }
}

pub fn link(query_and_fragment: &str) -> String {
    page() + query_and_fragment
}
