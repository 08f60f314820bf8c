//! A snake's body.

use std::collections::VecDeque;

use super::{Cell, Direction, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    pub cell: Cell,
    /// The way the head was moving when it entered this cell.
    pub entered: Direction,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// It differs from the head's way in only at a map's start, or after a turn into what killed it.
    pub heading: Direction,
    gap_spacing: Option<u32>,
    is_out: bool,
    size: Size,
    head: Segment,
    /// From the neck to the tail.
    body: VecDeque<Segment>,
    /// How many solid segments and how many gaps lie on each cell.
    counts: Vec<[u8; 2]>,
    laid: u32,
    /// The head's number at each call of `switch_realm`, while any segment is older.
    switches: Vec<u32>,
}

impl Snake {
    /// A snake of length 1.
    pub fn new(size: Size, head: Segment) -> Self {
        Self::numbered_from(1, size, head, None)
    }

    fn numbered_from(laid: u32, size: Size, head: Segment, gap_spacing: Option<u32>) -> Self {
        let mut snake = Self {
            heading: head.entered,
            gap_spacing,
            is_out: false,
            size,
            head,
            body: VecDeque::new(),
            counts: vec![[0; 2]; size.area().into()],
            laid,
            switches: Vec::new(),
        };
        *snake.count(head.cell, laid) = 1;
        snake
    }

    /// From now on, each segment whose number is a multiple of this is a gap.
    pub fn space_gaps(&mut self, spacing: Option<u32>) {
        if self.gap_spacing != spacing {
            *self = self.laid_again(spacing, self.heading, |segment| segment);
        }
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

    /// From the head to the tail.
    fn segments(&self) -> impl DoubleEndedIterator<Item = Segment> {
        std::iter::once(&self.head).chain(&self.body).copied()
    }

    /// The covered cells, from the head to the tail.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        self.segments().map(|segment| segment.cell)
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.counts[self.size.index(cell)] != [0, 0]
    }

    /// Whether more than one of its segments lies on this cell.
    pub fn is_crossed_on(&self, cell: Cell) -> bool {
        self.counts[self.size.index(cell)].iter().sum::<u8>() > 1
    }

    pub fn is_gap(&self, number: u32) -> bool {
        let switches_since =
            self.switches.len() - self.switches.partition_point(|&it| it <= number);
        self.gap_spacing.is_some_and(|it| number.is_multiple_of(it)) || switches_since % 2 == 1
    }

    /// The segments behind the head become gaps, and those that last became gaps this way are solid again.
    pub fn switch_realm(&mut self) {
        let tail_number = self.tail_number();
        self.switches.retain(|&number| number > tail_number);
        self.switches.push(self.laid);
        let cells: Vec<Cell> = self.cells().rev().collect();
        self.counts.fill([0; 2]);
        (tail_number..).zip(cells).for_each(|(number, cell)| *self.count(cell, number) += 1);
    }

    /// It tells a drawing when segments that it has drawn look different.
    pub fn latest_switch(&self) -> Option<u32> {
        self.switches.last().copied()
    }

    /// How many of its solid segments lie on this cell.
    pub fn layers_on(&self, cell: Cell) -> u8 {
        self.counts[self.size.index(cell)][0]
    }

    /// Whether a head that enters this cell hits it, as it moves on or as it grows.
    pub fn bars(&self, cell: Cell, grows: bool) -> bool {
        let is_leaving = !grows && self.tail().cell == cell && !self.is_gap(self.tail_number());
        self.layers_on(cell) > u8::from(is_leaving)
    }

    /// Whether it has crashed out of a round. It keeps its shape, to be drawn, but covers no cell.
    pub const fn is_out(&self) -> bool {
        self.is_out
    }

    pub fn go_out(&mut self) {
        self.is_out = true;
        self.counts.fill([0; 2]);
    }

    pub fn may_reverse(&self) -> bool {
        self.length() == 1
    }

    /// The way it goes when asked for this turn.
    pub fn course(&self, turn: Option<Direction>) -> Direction {
        turn.filter(|&turn| self.may_reverse() || turn != self.heading.opposite())
            .unwrap_or(self.heading)
    }

    /// It cannot turn back on itself.
    pub fn can_turn(&self, turn: Direction) -> bool {
        self.course(Some(turn)) == turn
    }

    /// Moves the head and leaves the tail where it is.
    pub fn grow(&mut self, head: Segment) {
        self.body.push_front(std::mem::replace(&mut self.head, head));
        self.heading = head.entered;
        self.laid += 1;
        *self.count(head.cell, self.laid) += 1;
    }

    /// Drops the last segment, unless the head is all there is.
    pub fn shed(&mut self) {
        let number = self.tail_number();
        if let Some(tail) = self.body.pop_back() {
            *self.count(tail.cell, number) -= 1;
        }
    }

    /// The same cells, with the head where the tail was. Its numbers are all new, and leave each
    /// of its spaced gaps in its place. It is all in one realm.
    pub fn reversed(&self) -> Self {
        let mut entered = self.head.entered.opposite();
        let tail = Segment { entered, ..self.head };
        let mut reversed = Self::numbered_from(self.laid + 2, self.size, tail, self.gap_spacing);
        for segment in &self.body {
            reversed.grow(Segment { cell: segment.cell, entered });
            entered = segment.entered.opposite();
        }
        reversed
    }

    /// A copy, turned half a circle about the board's centre.
    pub fn mirrored(&self) -> Self {
        let turned = |Segment { cell, entered }| Segment {
            cell: self.size.opposite(cell),
            entered: entered.opposite(),
        };
        self.laid_again(self.gap_spacing, self.heading.opposite(), turned)
    }

    /// A copy with the same numbers, and each segment where `place` puts it.
    fn laid_again(
        &self,
        gap_spacing: Option<u32>,
        heading: Direction,
        place: impl Fn(Segment) -> Segment,
    ) -> Self {
        let mut copy =
            Self::numbered_from(self.tail_number(), self.size, place(self.tail()), gap_spacing);
        self.segments().rev().skip(1).for_each(|segment| copy.grow(place(segment)));
        Self { heading, ..copy }
    }

    fn count(&mut self, cell: Cell, number: u32) -> &mut u8 {
        let is_gap = self.is_gap(number);
        &mut self.counts[self.size.index(cell)][usize::from(is_gap)]
    }
}
