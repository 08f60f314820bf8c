//! The part of a game that its twists act on. Each method that changes it reports an event.

use super::{GameEvent, Piece, Random, Scene, Segment, Terrain};

#[derive(Clone, Debug)]
pub struct GameState {
    pub scene: Scene,
    pub score: u32,
    pub eaten: u32,
    /// What the step under way has done so far.
    pub events: Vec<GameEvent>,
    seed: u64,
    foods_at_once: usize,
    served: u32,
}

impl GameState {
    pub const fn new(scene: Scene, seed: u64, foods_at_once: usize) -> Self {
        Self { scene, score: 0, eaten: 0, events: Vec::new(), seed, foods_at_once, served: 0 }
    }

    /// The generator for the `n`-th use of one purpose. Give each new purpose a new name.
    pub fn random(&self, purpose: &str, n: u32) -> Random {
        Random::stream(self.seed, purpose, n)
    }

    /// Whether this step ate a food.
    pub fn has_just_eaten(&self) -> bool {
        self.events.contains(&GameEvent::Ate)
    }

    /// Moves the head, and the tail too unless there is food to grow on.
    pub fn move_snake(&mut self, head: Segment) {
        self.scene.snake.grow(head);
        self.events.push(GameEvent::Moved);
        let Some(index) = self.scene.foods.iter().position(|&food| food == head.cell) else {
            return self.scene.snake.shed();
        };
        self.scene.foods.remove(index);
        self.eaten += 1;
        self.score += 1;
        self.events.push(GameEvent::Ate);
    }

    /// Tops the board up with food, as far as there is room.
    pub fn serve_food(&mut self) {
        while self.scene.foods.len() < self.foods_at_once {
            // One stream for each food, so that earlier play cannot shift its candidates.
            let candidates = self.random("food", self.served);
            let size = self.scene.board.size();
            let Some(cell) = candidates.first_cell(size, &|cell| self.scene.is_free(cell)) else {
                return;
            };
            self.scene.foods.push(cell);
            self.served += 1;
            self.events.push(GameEvent::FoodCame(cell));
        }
    }

    pub fn award(&mut self, points: u32) {
        self.score += points;
        self.events.push(GameEvent::Bonus(points));
    }

    pub fn build(&mut self, piece: Piece, terrain: Terrain) {
        self.scene.board.build(piece, terrain);
        self.events.push(GameEvent::Built(piece));
    }

    pub fn put(&mut self, piece: Piece) {
        self.scene.pieces.push(piece);
        self.events.push(GameEvent::PieceCame(piece));
    }

    pub fn remove(&mut self, piece: Piece) {
        self.scene.pieces.retain(|&other| other != piece);
        self.events.push(GameEvent::PieceWent(piece));
    }

    /// Counts a piece down by one, and removes it when it has run out.
    pub fn age(&mut self, piece: Piece) {
        let countdown = piece.countdown.and_then(|countdown| countdown.next());
        match self.scene.pieces.iter_mut().find(|other| **other == piece) {
            Some(aged) if countdown.is_some() => {
                aged.countdown = countdown;
                self.events.push(GameEvent::PieceAged(*aged));
            }
            _ => self.remove(piece),
        }
    }
}
