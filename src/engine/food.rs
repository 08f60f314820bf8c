//! Where food appears.

use super::{Game, Random};

impl Game {
    /// Tops the board up with food, as far as there is room.
    pub(super) fn serve_food(&mut self) {
        while self.scene.foods.len() < self.setup.params().foods.into() {
            // One stream for each food, so that earlier play cannot shift its candidates.
            let candidates = Random::stream(self.seed, "food", self.served);
            let size = self.scene.board.size();
            let Some(cell) = candidates.first_cell(size, &|cell| self.scene.is_free(cell)) else {
                return;
            };
            self.scene.foods.push(cell);
            self.served += 1;
        }
    }

    /// Eats the food under the head, if there is one.
    pub(super) fn eat(&mut self) -> bool {
        let head = self.scene.snake.head().cell;
        let Some(index) = self.scene.foods.iter().position(|&food| food == head) else {
            return false;
        };
        self.scene.foods.remove(index);
        self.eaten += 1;
        self.score += 1;
        true
    }
}
