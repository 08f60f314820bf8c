//! Small, safe ways into JavaScript.

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget};

/// A property, or `undefined` if reading it throws.
pub fn get(target: &JsValue, name: &str) -> JsValue {
    Reflect::get(target, &name.into()).unwrap_or_default()
}

/// Calls a method that may be missing or may throw. `web-sys` lets an exception from many such
/// methods unwind through the wasm, which would leave the game's state borrowed for good.
pub fn call(target: &JsValue, method: &str, arguments: &[JsValue]) -> Result<JsValue, JsValue> {
    let method: Function = get(target, method).dyn_into()?;
    method.apply(target, &arguments.iter().collect::<Array>())
}

/// Passes on what a call that returns a promise comes to.
pub fn when_settled(
    result: Result<JsValue, JsValue>,
    then: Box<dyn FnOnce(Result<JsValue, JsValue>)>,
) {
    let promise = match result {
        Ok(value) => Promise::resolve(&value),
        Err(error) => return then(Err(error)),
    };
    // One callback serves both outcomes, since one that is never called is never freed.
    let settled = Closure::once_into_js(move |outcomes: Array| {
        let outcome = outcomes.get(0);
        let is_kept = get(&outcome, "status") == "fulfilled";
        then(if is_kept { Ok(get(&outcome, "value")) } else { Err(get(&outcome, "reason")) });
    });
    let _ = call(&Promise::all_settled(&Array::of1(&promise)), "then", &[settled]);
}

/// Adds a listener for the life of the page.
pub fn listen(target: &EventTarget, event: &str, handler: Box<dyn FnMut(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    let _ = target.add_event_listener_with_callback(event, handler.unchecked_ref());
}

/// The nearest match at or above an event's target.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
