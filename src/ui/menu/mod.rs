//! The menu: a modal dialog with three tabs.

mod calendar;
mod chart;
mod controls;
mod custom;
mod dialog;
mod form;
mod gallery;
mod game_row;
mod looks;
mod matches;
mod mixer;
mod preference;
mod records;
mod settings;
mod unfinished;
mod your_data;

pub use dialog::{Menu, MenuState};
