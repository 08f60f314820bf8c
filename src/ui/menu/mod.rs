//! The menu: a modal dialog with three tabs.

mod calendar;
mod chart;
pub mod controls;
pub mod custom;
mod dialog;
pub mod form;
mod gallery;
mod game_row;
mod guide;
mod journey;
mod looks;
mod matches;
mod mixer;
mod preference;
mod puzzles;
mod records;
mod settings;
mod unfinished;
mod your_data;

pub use dialog::{Menu, MenuState};
