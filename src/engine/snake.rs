//! The snake's body.

use std::collections::VecDeque;

use super::{Cell, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub cell: Cell,
    /// The way the head was moving when it entered this cell.
    pub entered: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    size: Size,
    head: Segment,
    /// From the neck to the tail.
    body: VecDeque<Segment>,
    covered: Vec<bool>,
    laid: u32,
}

impl Snake {
    /// A snake of length 1.
    pub fn new(size: Size, head: Segment) -> Self {
        let mut covered = vec![false; size.area().into()];
        covered[size.index(head.cell)] = true;
        Self { size, head, body: VecDeque::new(), covered, laid: 1 }
    }

    pub const fn head(&self) -> Segment {
        self.head
    }

    pub fn tail(&self) -> Segment {
        self.body.back().copied().unwrap_or(self.head)
    }

    pub fn length(&self) -> usize {
        self.body.len() + 1
    }

    /// Segments are numbered in the order the head laid them, which tells a drawing what is new.
    pub const fn head_number(&self) -> u32 {
        self.laid
    }

    pub fn tail_number(&self) -> u32 {
        self.laid - self.body.len() as u32
    }

    pub fn numbered(&self, number: u32) -> Option<Segment> {
        self.segment(self.laid.checked_sub(number)? as usize)
    }

    /// The segment so many places behind the head.
    pub fn segment(&self, behind: usize) -> Option<Segment> {
        match behind.checked_sub(1) {
            None => Some(self.head),
            Some(index) => self.body.get(index).copied(),
        }
    }

    /// The covered cells, from the head to the tail.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        std::iter::once(&self.head).chain(&self.body).map(|segment| segment.cell)
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.covered[self.size.index(cell)]
    }

    /// Moves the head and leaves the tail where it is.
    pub fn grow(&mut self, head: Segment) {
        self.body.push_front(std::mem::replace(&mut self.head, head));
        self.covered[self.size.index(head.cell)] = true;
        self.laid = self.laid.saturating_add(1);
    }

    /// Drops the last segment, unless the head is all there is.
    pub fn shed(&mut self) {
        if let Some(tail) = self.body.pop_back() {
            // The head may have just entered the cell that the tail leaves.
            self.covered[self.size.index(tail.cell)] = tail.cell == self.head.cell;
        }
    }
}
