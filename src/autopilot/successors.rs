//! The games that one move leads to.

use super::ways::landing;
use crate::engine::{Direction, Game};

/// In quarters to the right, straight on first.
pub const TURNS: [usize; 4] = [0, 1, 3, 2];

/// The game after each turn that does not lose it.
pub fn successors(game: &Game) -> impl Iterator<Item = (Direction, Game)> {
    TURNS.into_iter().filter_map(|quarters| successor(game, quarters))
}

pub fn successor(game: &Game, quarters: usize) -> Option<(Direction, Game)> {
    let turn = game.heading().turned(quarters);
    landing(game.scene(), turn)?;
    let mut next = game.clone();
    next.advance(&[Some(turn)]);
    Some((turn, next))
}
