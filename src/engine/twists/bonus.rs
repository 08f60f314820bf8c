//! After every fifth food, a prize that loses value with each step.

use super::{Family, Rules, Twist, Values};
use crate::engine::{Cell, Countdown, GameState, Piece, PieceKind, Random, Role, Scene};
use crate::text::Text;

pub const TWIST: Twist = Twist {
    name: "bonus",
    id: 10,
    label: Text::Bonus,
    line: Some(Text::BonusLine),
    family: Family::Extras,
    values: Values::Switch,
    pieces: &[&STAR],
    modes: &[],
    rules: |_| Box::new(Bonuses),
};

/// Its countdown is the steps on which it can still be eaten.
pub const STAR: PieceKind =
    PieceKind { name: "bonus", label: Text::StarPiece, mark: '$', role: Role::Bonus };

const FOODS_PER_BONUS: u32 = 5;
const TOP_POINTS: u32 = 10;
/// Steps allowed beyond the shortest way there.
const SPARE_STEPS: u16 = 20;

#[derive(Clone, Debug)]
struct Bonuses;

impl Rules for Bonuses {
    fn leaves_moves_alone(&self) -> bool {
        true
    }

    fn after_food(&mut self, game: &mut GameState) {
        if !game.has_just_moved() {
            return;
        }
        let mut is_due = game.has_just_eaten() && game.eaten.is_multiple_of(FOODS_PER_BONUS);
        if let Some(star) = game.scene.piece_of(&STAR) {
            // Food keeps its place, so that it is the same with and without bonuses.
            is_due |= game.scene.has_food_on(star.cell);
            if game.scene.has_head_on(star.cell) {
                game.remove(star);
                game.award(star.countdown.map_or(0, points));
            } else if let Some(aged) = star.aged().filter(|_| !is_due) {
                game.change(star, aged);
            } else {
                game.remove(star);
            }
        }
        if is_due
            && let Some(star) =
                place(&game.scene, game.random("bonus", game.eaten / FOODS_PER_BONUS))
        {
            game.put(star);
        }
    }
}

fn points(Countdown { left, total }: Countdown) -> u32 {
    (TOP_POINTS * u32::from(left)).div_ceil(total.into())
}

fn place(scene: &Scene, candidates: Random) -> Option<Piece> {
    let (board, snake) = (&scene.board, scene.snake());
    let cell = candidates.first_cell(board.size(), &|cell| scene.is_free_and_safe(cell))?;
    let distance = |avoid: &dyn Fn(Cell) -> bool| {
        board.distances(snake.head().cell, avoid)[board.size().index(cell)]
    };
    // Where the body bars every way there, allow time for all of it to pass.
    let steps = distance(&|cell| scene.covers(cell))
        .or_else(|| Some(distance(&|_| false)? + snake.length() as u16))?;
    Some(STAR.at(cell).with_countdown(steps + SPARE_STEPS, steps + SPARE_STEPS))
}
