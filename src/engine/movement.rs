//! The rules of movement, for any number of snakes. All move at once.

use super::{Cell, Direction, Obstacle, Scene};

/// What a step does to one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub course: Direction,
    /// Where its head ends, or what it hits.
    pub landing: Result<Cell, Obstacle>,
    pub grows: bool,
}

impl Scene {
    /// Each snake's move, if each is asked for its own of these turns.
    pub fn moves(&self, turns: &[Option<Direction>]) -> Vec<Move> {
        let aim = |index: usize| {
            let snake = &self.snakes[index];
            let course = snake.course(match turns.first() {
                Some(turn) if self.is_mirrored && index > 0 => turn.map(Direction::opposite),
                _ => turns.get(index).copied().flatten(),
            });
            let landing = self.board.destination(snake.head().cell, course);
            // Twins stay alike, so each grows on the other's food.
            let grows = landing.is_ok_and(|cell| self.has_food_on(cell));
            Move { course, landing, grows }
        };
        let aims: Vec<Move> = (0..self.snakes.len()).map(aim).collect();
        let outcome = |(index, aim): (usize, &Move)| Move {
            landing: aim.landing.and_then(|cell| self.meet_snakes(index, cell, &aims)),
            ..*aim
        };
        aims.iter().enumerate().map(outcome).collect()
    }

    fn meet_snakes(&self, index: usize, cell: Cell, aims: &[Move]) -> Result<Cell, Obstacle> {
        let own = &self.snakes[index];
        if own.bars(cell, aims[index].grows) {
            return Err(Obstacle::Body);
        }
        let mut others = self.snakes.iter().zip(aims).enumerate().filter(|&(at, _)| at != index);
        let is_hit = others.any(|(_, (other, aim))| {
            let loses_head_on = aim.landing == Ok(cell) && other.length() >= own.length();
            let swaps = cell == other.head().cell && aim.landing == Ok(own.head().cell);
            other.bars(cell, aim.grows) || loses_head_on || swaps
        });
        if is_hit { Err(Obstacle::Snake) } else { Ok(cell) }
    }

    /// Where the player's head lands if asked for this turn, or what it or its twin hits.
    pub fn landing(&self, turn: Option<Direction>) -> Result<Cell, Obstacle> {
        let moves = self.moves(&[turn]);
        moves.iter().find_map(|it| it.landing.err()).map_or(moves[0].landing, Err)
    }

    pub fn is_boxed_in(&self) -> bool {
        Direction::ALL.into_iter().all(|turn| self.landing(Some(turn)).is_err())
    }
}
