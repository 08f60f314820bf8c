//! A game as a row of emoji. It tells the pace of the meals, and nothing of their places.

use crate::engine::{Game, Status};
use crate::replay::MealTimes;

const MOST_SQUARES: u32 = 10;

/// A square stands for a food, or in a longer game for a tenth of them. Its colour is their pace
/// against that of the whole game.
pub fn strip_of(game: &Game, meals: &MealTimes) -> String {
    let (foods, time_of) = (game.eaten(), |food| meals.time_of(food).unwrap_or(0));
    let squares = foods.min(MOST_SQUARES);
    let square = |number: u32| {
        let (from, to) = (foods * number / squares, foods * (number + 1) / squares);
        let usual_ms = (time_of(foods) * u64::from(to - from) / u64::from(foods)).max(1);
        match (time_of(to) - time_of(from)) * 100 / usual_ms {
            ..=100 => '🟩',
            101..=140 => '🟨',
            _ => '🟥',
        }
    };
    let end = match game.status() {
        Status::Playing => '🐍',
        Status::Won => '🏆',
        Status::Lost(_) => '💥',
    };
    (0..squares).map(square).chain([end]).collect()
}
