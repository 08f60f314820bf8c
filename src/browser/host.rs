//! The clock, the seed and the screen, for a session.

use crate::engine::Size;
use crate::play::Host;
use crate::replay::Stopwatch;
use leptos::prelude::{document, window};

const FIT_CELL_PX: i32 = 20;

pub struct BrowserHost;

/// Milliseconds on a steady clock.
pub fn now() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |performance| performance.now())
}

impl Host for BrowserHost {
    fn now(&self) -> f64 {
        now()
    }

    fn stopwatch(&self) -> Stopwatch {
        now
    }

    fn unix_ms(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn utc_offset_minutes(&self) -> i32 {
        -js_sys::Date::new_0().get_timezone_offset() as i32
    }

    fn fresh_seed(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.unix_ms() ^ now().to_bits())
    }

    fn screen_holds(&self) -> Size {
        let find = |selector| document().query_selector(selector).ok().flatten();
        let (Some(body), Some(app), Some(stage)) = (find("body"), find(".app"), find(".stage"))
        else {
            return Size::square(20);
        };
        // Bars and alerts come and go, and one screen should give one size, with one best.
        let _ = body.class_list().add_1("measuring");
        // On a wide screen the app is only as wide as its present board needs.
        let width = stage.client_width() + body.client_width() - app.client_width();
        let height = stage.client_height();
        let _ = body.class_list().remove_1("measuring");
        let cells =
            |px: i32| (px / FIT_CELL_PX).clamp(Size::MIN_SIDE.into(), Size::MAX_SIDE.into()) as u8;
        Size { cols: cells(width), rows: cells(height) }
    }
}
