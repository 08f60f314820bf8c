//! The signals that hold the snake, the food and the rest of the board.

use leptos::prelude::*;
use snake::engine::{Bonus, Size};
use snake::play::Cue;
use snake::{Direction, Game};

use super::Piece;
use super::layer::Layer;
use super::tip::Tip;

#[derive(Clone, Copy)]
pub struct Picture {
    pub steps: RwSignal<u32>,
    pub elapsed_ms: RwSignal<u64>,
    pub(super) size: RwSignal<Size>,
    pub(super) heading: RwSignal<Direction>,
    /// How long a glide takes.
    pub(super) period_ms: RwSignal<u32>,
    pub(super) head: End,
    pub(super) body: Layer,
    pub(super) tail: End,
    pub(super) foods: RwSignal<Vec<Piece>>,
    pub(super) bonus: RwSignal<Option<Bonus>>,
    pub(super) fixtures: Layer,
    pub(super) ghost: Layer,
    /// The ghost's head, the planned path, and the food being swallowed.
    pub(super) marks: RwSignal<Vec<Piece>>,
    /// The latest cue worth a word, and the step that it came on.
    pub(super) toast: RwSignal<Option<(Cue, u32)>>,
}

#[derive(Clone, Copy, Default)]
pub struct End {
    pub tip: RwSignal<Option<Tip>>,
    /// At an edge or a portal, this glides out while the tip glides in on the other side.
    pub twin: RwSignal<Option<Tip>>,
}

impl Picture {
    pub fn new(game: &Game) -> Self {
        Self {
            steps: RwSignal::default(),
            elapsed_ms: RwSignal::default(),
            size: RwSignal::new(game.scene().board.size()),
            heading: RwSignal::new(game.heading()),
            period_ms: RwSignal::default(),
            head: End::default(),
            body: Layer::new(),
            tail: End::default(),
            foods: RwSignal::default(),
            bonus: RwSignal::default(),
            fixtures: Layer::new(),
            ghost: Layer::new(),
            marks: RwSignal::default(),
            toast: RwSignal::default(),
        }
    }
}
