//! Calls that can throw at once, or be refused later.

use js_sys::Promise;
use leptos::task::spawn_local;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

/// What such a call comes to. A refusal that nobody waits for is logged as an error.
pub async fn outcome(call: Result<Promise, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(call?).await
}

/// For a request without which the game goes on just the same.
pub fn let_be(request: Result<Promise, JsValue>) {
    let answer = outcome(request);
    spawn_local(async { drop(answer.await) });
}
