//! The style sheet of the later parts. Only a release has one: see `scripts/finish/page.rs`.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::promise::outcome;

/// Sends for it at once, unless it has come. The future gives `None` if it fails.
pub fn fetch_later() -> impl Future<Output = Option<()>> {
    // The page names it until it has come.
    let name = document().query_selector("meta[name=later-styles]").ok().flatten();
    let request = name.and_then(|name| Some((link_beside(&name)?, name)));
    async move {
        let Some(((link, settled), name)) = request else { return Some(()) };
        let has_come = outcome(Ok(settled))
            .await
            .is_ok_and(|it| it.unchecked_into::<Event>().type_() == "load");
        // Two parts may have sent for it.
        if has_come && name.is_connected() {
            name.remove()
        } else {
            link.remove()
        }
        has_come.then_some(())
    }
}

fn link_beside(name: &Element) -> Option<(HtmlElement, Promise)> {
    let link: HtmlElement = document().create_element("link").ok()?.unchecked_into();
    link.set_attribute("rel", "stylesheet").ok()?;
    link.set_attribute("href", &name.get_attribute("content")?).ok()?;
    let settled = Promise::new(&mut |resolve, _| {
        link.set_onload(Some(&resolve));
        link.set_onerror(Some(&resolve));
    });
    name.after_with_node_1(&link).ok()?;
    Some((link, settled))
}
