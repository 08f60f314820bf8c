//! The menu: a modal dialog with three tabs.

mod calendar;
mod chart;
mod custom;
mod dialog;
mod gallery;
mod game_row;
mod guide;
mod journey;
mod looks;
mod matches;
mod mixer;
mod pages;
mod play_form;
mod preference;
mod puzzles;
mod records;
mod settings;
mod unfinished;
mod your_data;

pub use dialog::Menu;
pub use pages::Pages;
