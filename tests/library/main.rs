//! Tests of the pure library, one module a topic. All chance is seeded and every clock is fake.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod chance;
mod codes;
mod daily;
mod digests;
mod files;
mod frozen;
mod fuzz;
mod ghosts;
mod links;
mod mazes;
mod modes;
mod pace;
mod playback;
mod properties;
mod records;
mod rules;
mod saves;
mod shelf;
mod starts;
mod storage;
mod summary;
mod support;
mod swipes;
mod text;
mod timing;
mod twists;
