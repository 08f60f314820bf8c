//! Animations that are played again and again.
//!
//! CSS can restart an animation only by making a new one, and doing that on every step costs a slow
//! phone a frame each time.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

use super::js::{call, get};

/// Playing faster or slower is cheaper than changing the duration.
const DURATION_MS: f64 = 1000.0;

pub struct Animation {
    element: HtmlElement,
    keyframes: String,
    /// Made on first use: Firefox ignores the keyframes of one made for an element not yet mounted.
    made: Option<web_sys::Animation>,
}

impl Animation {
    /// The keyframes are JSON, as `Element.animate` takes them.
    pub fn new(element: &HtmlElement, keyframes: &str) -> Self {
        Self { element: element.clone(), keyframes: keyframes.to_owned(), made: None }
    }

    pub fn restart(&mut self, duration_ms: u32) {
        self.made = self.made.take().or_else(|| self.make());
        if let Some(animation) = &self.made {
            animation.set_playback_rate(DURATION_MS / f64::from(duration_ms));
            animation.set_current_time(Some(0.0));
            let _ = animation.play();
        }
    }

    pub fn stop(&self) {
        if let Some(animation) = &self.made {
            animation.cancel();
        }
    }

    fn make(&self) -> Option<web_sys::Animation> {
        let keyframes = js_sys::JSON::parse(&self.keyframes).ok()?;
        let made = call(&self.element, "animate", &[keyframes, DURATION_MS.into()]).ok()?;
        Some(made.unchecked_into())
    }
}

/// The player's setting for reduced motion, which may change at any time.
pub struct MotionSetting(JsValue);

impl MotionSetting {
    pub fn new() -> Self {
        let query = "(prefers-reduced-motion)".into();
        Self(call(&window(), "matchMedia", &[query]).unwrap_or_default())
    }

    pub fn is_reduced(&self) -> bool {
        get(&self.0, "matches").is_truthy()
    }
}
