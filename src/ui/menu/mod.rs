//! The menu: a modal dialog with three pages.

mod controls;
mod dialog;
mod form;
mod game;
mod modes;
mod records;
mod settings;
mod specials;
mod unfinished;
mod your_data;

pub use dialog::{Menu, MenuState};
