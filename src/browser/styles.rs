//! The style sheet of the later parts. Only a release has one: see `scripts/finish/page.rs`.

use std::cell::Cell;

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::promise::outcome;

thread_local! {
    /// Shared by all the parts that wait for it, and forgotten if it fails.
    static REQUEST: Cell<Option<Promise>> = const { Cell::new(None) };
}

/// Sends for it at once, unless it has come or is on its way. The future gives `None` if it fails.
pub fn fetch_later() -> impl Future<Output = Option<()>> {
    let request = REQUEST.take().or_else(send);
    REQUEST.set(request.clone());
    async move {
        let Some(request) = request else { return Some(()) };
        outcome(Ok(request)).await.ok().map(drop)
    }
}

fn send() -> Option<Promise> {
    let name = document().query_selector("meta[name=later-styles]").ok()??;
    let link: HtmlElement = document().create_element("link").ok()?.unchecked_into();
    link.set_attribute("rel", "stylesheet").ok()?;
    link.set_attribute("href", &name.get_attribute("content")?).ok()?;
    name.after_with_node_1(&link).ok()?;
    let request = Promise::new(&mut |resolve, reject| {
        link.set_onload(Some(&resolve));
        link.set_onerror(Some(&reject));
    });
    let answer = outcome(Ok(request.clone()));
    // Not Leptos's, which works only once the app is mounted.
    wasm_bindgen_futures::spawn_local(async move {
        if answer.await.is_err() {
            link.remove();
            REQUEST.set(None);
        }
    });
    Some(request)
}
