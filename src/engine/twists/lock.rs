//! What the twists that shut food in have in common. Each has a solid kind of piece as its lock.

use crate::engine::{GameState, Piece, PieceKind};

/// Puts a barrier on a food, if that is fair. One that has a barrier can take more.
pub fn bar(game: &mut GameState, barrier: Piece) {
    if !game.scene.board.is_open(barrier.cell) || game.scene.may_block(barrier.cell) {
        game.put(barrier);
    }
}

pub fn shut_new_foods(game: &mut GameState, lock: &'static PieceKind) {
    game.new_foods().into_iter().for_each(|food| bar(game, lock.at(food)));
}

/// Takes away the lock nearest to the first snake's head.
pub fn open_one(game: &mut GameState, lock: &PieceKind) {
    open_for(game, lock, 0);
}

pub fn open_for(game: &mut GameState, lock: &PieceKind, player: usize) {
    if let Some(nearest) = game.scene.nearest_of(lock, game.scene.snakes[player].head().cell) {
        game.remove(nearest);
    }
}
