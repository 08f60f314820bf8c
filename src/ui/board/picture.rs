//! The signals that hold the snake, the food and the rest of the board.

use crate::play::PlayEvent;
use leptos::prelude::*;

use super::Piece;
use super::layer::Layer;
use super::tip::Tip;

#[derive(Clone, Copy)]
pub struct Picture {
    pub steps: RwSignal<u32>,
    pub elapsed_ms: RwSignal<u64>,
    /// How long a step takes.
    pub(super) period_ms: RwSignal<u32>,
    pub(super) head: End,
    pub(super) body: Layer,
    pub(super) tail: End,
    /// The foods, and the bonus if there is one.
    pub(super) foods: RwSignal<Vec<Piece>>,
    /// The share of the bonus's time that is left, in percent.
    pub(super) bonus_left: RwSignal<u32>,
    pub(super) fixtures: Layer,
    pub(super) ghost: Layer,
    /// The ghost's head, the planned path, and the food being swallowed.
    pub(super) marks: RwSignal<Vec<Piece>>,
    /// The latest cue worth a word.
    pub(super) toast: RwSignal<Option<PlayEvent>>,
}

#[derive(Clone, Copy, Default)]
pub struct End {
    pub tip: RwSignal<Option<Tip>>,
    /// At an edge or a portal, this glides out while the tip glides in on the other side.
    pub twin: RwSignal<Option<Tip>>,
}

impl Picture {
    pub fn new() -> Self {
        Self {
            steps: RwSignal::default(),
            elapsed_ms: RwSignal::default(),
            period_ms: RwSignal::default(),
            head: End::default(),
            body: Layer::new(),
            tail: End::default(),
            foods: RwSignal::default(),
            bonus_left: RwSignal::default(),
            fixtures: Layer::new(),
            ghost: Layer::new(),
            marks: RwSignal::default(),
            toast: RwSignal::default(),
        }
    }
}
