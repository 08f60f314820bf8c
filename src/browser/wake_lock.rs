//! Keeps the screen on.

use futures_channel::oneshot;
use js_sys::Promise;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;

use super::promise::outcome;

#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_lock(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, method)]
    fn release(this: &WakeLockSentinel) -> Result<Promise, JsValue>;
}

/// Gives the lock up when dropped, even if the browser has not yet granted it.
pub struct WakeLock {
    held: oneshot::Sender<()>,
}

impl WakeLock {
    pub fn request() -> Self {
        let (held, dropped) = oneshot::channel();
        spawn_local(async move {
            if let Ok(lock) = outcome(request_lock("screen")).await {
                let _ = dropped.await;
                let _ = outcome(lock.unchecked_ref::<WakeLockSentinel>().release()).await;
            }
        });
        Self { held }
    }

    pub fn was_refused(&self) -> bool {
        self.held.is_canceled()
    }
}
