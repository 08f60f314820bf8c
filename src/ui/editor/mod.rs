//! The map editor. The session holds its draft, so that it outlasts a game on it.

mod drawing_board;
mod hooks;
mod map_text;
mod maps;
mod own_maps;
mod rules;
mod screen;
mod title_bar;
mod tools;

pub use screen::Editor;
