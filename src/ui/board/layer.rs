//! Any number of pieces, in small groups.
//!
//! Layout and paint visit every sibling of an element that changes. With a signal and a contained
//! `<div>` for each group, a step costs about the same however long the snake is.

use crate::engine::Size;
use leptos::prelude::*;

use super::{Piece, Pieces};
use crate::ui::built::Built;
use crate::ui::live::patched;

const GROUP_SIZE: usize = 32;

/// Oldest first.
pub type Group = RwSignal<Vec<Piece>>;

#[derive(Clone, Copy)]
pub struct Layer(&'static [Group]);

impl Layer {
    /// It lives as long as the page.
    pub fn new() -> Self {
        let groups = 0..groups_to_fill(Size::square(Size::MAX_SIDE));
        Self(Vec::from_iter(groups.map(|_| Group::default())).leak())
    }

    /// To the first group with room. On a step that is the one the tail has just left, so the piece
    /// takes over the tail's element.
    pub fn add(self, piece: Piece) -> Option<Group> {
        let group = self.0.iter().find(|group| group.read_untracked().len() < GROUP_SIZE)?;
        group.write().push(piece);
        Some(*group)
    }

    pub fn clear(self) {
        self.0.iter().for_each(|group| group.write().clear());
    }

    pub fn view(self, size: Size) -> Vec<Built> {
        self.0.iter().take(groups_to_fill(size)).copied().map(group_view).collect()
    }
}

pub fn group_view(group: Group) -> Built {
    patched(move || Pieces(group.get()))
}

fn groups_to_fill(size: Size) -> usize {
    usize::from(size.area()).div_ceil(GROUP_SIZE)
}
