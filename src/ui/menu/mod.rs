//! The menu: a modal dialog with three tabs.

mod calendar;
mod career;
mod chart;
mod dialog;
mod friends;
mod game_row;
mod guide;
mod home;
mod journey;
mod looks;
mod matches;
mod mixer;
mod mode_tile;
mod modes;
mod pages;
mod preference;
mod prizes;
mod puzzles;
mod records;
mod settings;
mod sprint_bests;
mod steering_keys;
mod unfinished;
mod versus;
mod your_data;

pub use dialog::Menu;
pub use pages::Pages;
