//! Animations that are played again and again.
//!
//! CSS can restart an animation only by making a new one, and doing that on every step costs a slow
//! phone a frame each time.

use std::borrow::Cow;

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, KeyframeEffect, MediaQueryList};

/// Playing faster or slower is cheaper than changing the duration.
const DURATION_MS: f64 = 1000.0;

pub struct Animation {
    keyframes: Cow<'static, str>,
    /// How many times the asked duration it lasts.
    span: f64,
    /// Made on first use: Firefox ignores the keyframes of one made for an element not yet mounted.
    made: Option<web_sys::Animation>,
    /// As last asked for. Every call to the browser counts.
    duration_ms: Option<u32>,
}

impl Animation {
    /// The keyframes are JSON, as `Element.animate` takes them.
    pub fn new(keyframes: impl Into<Cow<'static, str>>) -> Self {
        Self { keyframes: keyframes.into(), span: 1.0, made: None, duration_ms: None }
    }

    /// For keyframes that rest from the offset 0.1 on. Chromium sets an alarm for an animation's end,
    /// and draws a needless frame when it rings, even if the animation has been restarted since.
    pub const fn resting(keyframes: &'static str) -> Self {
        Self { keyframes: Cow::Borrowed(keyframes), span: 10.0, made: None, duration_ms: None }
    }

    /// Plays it from the start, or with no duration, stops it. Always pass the same element.
    pub fn play(&mut self, element: &Element, duration_ms: Option<u32>) {
        if duration_ms.is_some() && self.made.is_none() {
            self.made = self.make(element).ok();
        }
        let Some(animation) = &self.made else { return };
        if std::mem::replace(&mut self.duration_ms, duration_ms) != duration_ms {
            match duration_ms {
                Some(ms) => animation.set_playback_rate(DURATION_MS / f64::from(ms)),
                None => animation.cancel(),
            }
        }
        if duration_ms.is_some() {
            animation.set_current_time(Some(0.0));
            let _ = animation.play();
        }
    }

    fn make(&self, element: &Element) -> Result<web_sys::Animation, JsValue> {
        let keyframes = js_sys::JSON::parse(&self.keyframes)?;
        let effect = KeyframeEffect::new_with_opt_element_and_keyframes_and_f64(
            Some(element),
            keyframes.dyn_ref(),
            DURATION_MS * self.span,
        )?;
        web_sys::Animation::new_with_effect(Some(&effect))
    }
}

/// The player's setting for reduced motion, which may change at any time.
pub struct MotionSetting(Option<MediaQueryList>);

impl MotionSetting {
    pub fn new() -> Self {
        Self(window().match_media("(prefers-reduced-motion)").ok().flatten())
    }

    pub fn is_reduced(&self) -> bool {
        self.0.as_ref().is_some_and(MediaQueryList::matches)
    }
}
