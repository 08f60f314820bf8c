//! Letting the page answer in the middle of long work.

use js_sys::Promise;
use wasm_bindgen_futures::JsFuture;
use web_sys::MessageChannel;

use super::now;
use crate::profile::Pauses;

/// Unlike a timeout it has no least delay, and a hidden tab does not hold it back.
pub async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let arrival = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&0.into()).is_ok() {
        let _ = JsFuture::from(arrival).await;
    }
    channel.port1().close();
}

pub fn pauses() -> Pauses {
    Pauses::new(now, || Box::pin(next_task()))
}
