//! The hooks by which a twist changes how snakes move.
//!
//! A scene carries them, so that whoever tries moves on it, such as the autopilot, obeys them too.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use super::{Cell, Direction, Scene, Segment, Size};

/// The defaults are the plain game's.
pub trait Movement: Any + fmt::Debug + Sync {
    /// The turn that a snake takes in place of the one that it was `asked` for, given every seat's.
    fn turn(
        &self,
        _snake: usize,
        asked: Option<Direction>,
        _turns: &[Option<Direction>],
    ) -> Option<Direction> {
        asked
    }

    /// The way that such a head must go next, whatever turn is taken.
    fn sends(&self, _scene: &Scene, _head: Segment) -> Option<Direction> {
        None
    }

    /// Where the next move of a head on this cell ends, whichever way it goes.
    fn leap(&self, _scene: &Scene, _head: Cell) -> Option<Cell> {
        None
    }

    /// The snake whose body makes this cell deadly without lying on it.
    fn walled_off_by(&self, _scene: &Scene, _cell: Cell) -> Option<usize> {
        None
    }

    /// Whether a head can cross what lies on this cell.
    fn lets_cross(&self, _scene: &Scene, _cell: Cell) -> bool {
        false
    }

    /// Whether a head can cross the segment with this number.
    fn is_gap(&self, _segment: u32) -> bool {
        false
    }

    /// Where a second snake is whenever the first is on this cell, if it is tied to the first.
    fn twin_of(&self, _cell: Cell, _size: Size) -> Option<Cell> {
        None
    }
}

/// Those of one game, in the order that they act.
#[derive(Clone, Debug, Default)]
pub struct MovementRules(Arc<[&'static dyn Movement]>);

impl MovementRules {
    pub fn is_plain(&self) -> bool {
        self.0.is_empty()
    }

    pub fn turn(&self, snake: usize, turns: &[Option<Direction>]) -> Option<Direction> {
        let asked = turns.get(snake).copied().flatten();
        self.0.iter().fold(asked, |asked, rule| rule.turn(snake, asked, turns))
    }

    pub fn sends(&self, scene: &Scene, head: Segment) -> Option<Direction> {
        self.0.iter().find_map(|rule| rule.sends(scene, head))
    }

    pub fn leap(&self, scene: &Scene, head: Cell) -> Option<Cell> {
        self.0.iter().find_map(|rule| rule.leap(scene, head))
    }

    pub fn walled_off_by(&self, scene: &Scene, cell: Cell) -> Option<usize> {
        self.0.iter().find_map(|rule| rule.walled_off_by(scene, cell))
    }

    pub fn lets_cross(&self, scene: &Scene, cell: Cell) -> bool {
        self.0.iter().any(|rule| rule.lets_cross(scene, cell))
    }

    pub fn is_gap(&self, segment: u32) -> bool {
        self.0.iter().any(|rule| rule.is_gap(segment))
    }

    pub fn twin_of(&self, cell: Cell, size: Size) -> Option<Cell> {
        self.0.iter().find_map(|rule| rule.twin_of(cell, size))
    }
}

impl FromIterator<&'static dyn Movement> for MovementRules {
    fn from_iter<I: IntoIterator<Item = &'static dyn Movement>>(rules: I) -> Self {
        Self(rules.into_iter().collect())
    }
}

/// A rule has no state, so its type is all that there is to compare.
impl PartialEq for MovementRules {
    fn eq(&self, other: &Self) -> bool {
        let kind = |&rule: &&'static dyn Movement| (rule as &dyn Any).type_id();
        self.0.iter().map(kind).eq(other.0.iter().map(kind))
    }
}

impl Eq for MovementRules {}
