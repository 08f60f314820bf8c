//! The hooks of all a game's twists, asked together.

use std::any::Any;

use super::{Cell, Direction, Movement, MovementRules, Scene, Segment, Size};

impl Scene {
    pub fn obey(&mut self, movement: MovementRules) {
        let spacing = movement.0.iter().find_map(|rule| rule.gap_spacing());
        self.snakes.iter_mut().for_each(|snake| snake.space_gaps(spacing));
        self.movement = movement;
    }
}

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
