//! The Leptos components. Each folder imports only those above it:
//!
//! | folder | job |
//! | --- | --- |
//! | `reactive` | what Leptos and the browser need done with care, each in one place |
//! | `words` | where messages become text |
//! | `board` | the signals that hold a scene, and the `<div>`s that draw it |
//! | `state` | the `Controller`, through which components act, and the hooks by which they read |
//! | `parts`, `form` | what the screens share |
//! | `game` | the game's screen |
//! | `path`, `arena`, `flair` | what those add to it |
//! | `editor`, `menu` | the other screens |
//! | `input` | page-wide events |
//! | `later` | where the wasm is split, and how its parts and the languages are fetched |

mod app;
mod arena;
mod board;
mod editor;
mod flair;
mod form;
mod game;
mod input;
mod later;
mod menu;
mod parts;
mod path;
mod reactive;
mod sprite;
mod start;
mod state;
mod words;

pub use start::start;
