//! Leptos components, one to a file. They read signals, and act through the `Controller`.

mod alert;
mod announcer;
mod app;
mod board;
mod built;
mod button;
mod card;
mod controller;
mod hud;
mod input;
mod live;
mod menu;
mod pad;
mod share;
mod state;
mod transport;
mod tray;
mod words;

pub use app::App;
