//! Tests of the pure library, one module a topic. All chance is seeded and every clock is fake.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod chance;
mod mazes;
mod pace;
mod properties;
mod rules;
mod starts;
mod support;
mod twists;
