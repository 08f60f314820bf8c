//! The Leptos components. They read the session through `hooks`, and act through the `Controller`.

mod alert;
mod app;
mod board;
mod brief;
mod button;
mod card;
mod celebration;
mod controller;
mod editor;
mod guide;
mod hooks;
mod hud;
mod input;
mod keeping;
mod lists;
mod live_region;
mod menu;
mod pad;
mod play_again;
mod share;
mod side_panel;
mod stars;
mod start;
mod status_bar;
mod step_controls;
mod toast;
mod turns;
mod versus;
mod watch_controls;

pub use start::start;
