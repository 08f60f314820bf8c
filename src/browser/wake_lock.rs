//! Keeps the screen on while a game runs.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::js::{call, get, when_settled};

/// Holds the request, which may still be pending, and gives the lock up when dropped.
pub struct WakeLock(Result<JsValue, JsValue>);

impl WakeLock {
    pub fn request() -> Self {
        let request = call(&get(&window().navigator(), "wakeLock"), "request", &["screen".into()]);
        // A refusal that nobody waits for is logged as an error.
        when_settled(request.clone(), Box::new(drop));
        Self(request)
    }
}

impl Drop for WakeLock {
    fn drop(&mut self) {
        let release = |lock: Result<JsValue, JsValue>| {
            when_settled(lock.and_then(|lock| call(&lock, "release", &[])), Box::new(drop));
        };
        when_settled(self.0.clone(), Box::new(release));
    }
}
