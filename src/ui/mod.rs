//! The Leptos components. Each folder imports only those above it:
//!
//! | folder | job |
//! | --- | --- |
//! | `reactive` | what Leptos and the browser need done with care, each in one place |
//! | `board` | the signals that hold a scene, and the `<div>`s that draw it |
//! | `state` | the `Controller`, through which components act, and the hooks by which they read |
//! | `parts`, `form` | what the screens share |
//! | `game`, `editor`, `menu` | the screens |
//! | `input` | page-wide events |

mod app;
mod board;
mod editor;
mod form;
mod game;
mod input;
mod menu;
mod parts;
mod reactive;
mod sprite;
mod start;
mod state;

pub use start::start;
