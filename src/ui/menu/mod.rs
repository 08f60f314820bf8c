//! The menu: a modal dialog with three pages.

mod controls;
mod dialog;
mod draft;
mod game;
mod modes;
mod records;
mod settings;
mod your_data;

pub use dialog::Menu;
