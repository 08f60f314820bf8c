//! Keeps a layer in step with a snake, touching only the segments that came or went.

use std::collections::VecDeque;
use std::ops::Range;

use leptos::prelude::*;

use super::Piece;
use super::layer::{Group, Layer};

/// Segments are numbered in the order the head laid them, so a snake is a range of numbers.
pub struct Trail {
    layer: Layer,
    /// Where each segment is, oldest first.
    shown: VecDeque<Group>,
    first: u32,
}

impl Trail {
    pub const fn new(layer: Layer) -> Self {
        Self { layer, shown: VecDeque::new(), first: 0 }
    }

    pub fn clear(&mut self) {
        self.drop_oldest(self.shown.len());
    }

    fn drop_oldest(&mut self, count: usize) {
        for group in std::iter::from_fn(|| self.shown.pop_front()).take(count) {
            group.write().remove(0);
        }
    }

    pub fn show(&mut self, numbers: Range<u32>, piece: &dyn Fn(u32) -> Option<Piece>) {
        let end = self.first + self.shown.len() as u32;
        if numbers.start < self.first || numbers.end < end || numbers.start >= end {
            self.clear();
        } else {
            self.drop_oldest((numbers.start - self.first) as usize);
        }
        self.first = numbers.start;
        for piece in numbers.skip(self.shown.len()).filter_map(piece) {
            if let Some(group) = self.layer.add(piece) {
                self.shown.push_back(group);
            }
        }
    }
}
