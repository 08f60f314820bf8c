//! The look on a snake's face. It follows the steps, so it needs no timer and no animation.

use strum::IntoStaticStr;

use super::shape::quarter_turns;
use crate::engine::{Cell, Game, GameEvent, Snake, Status};

/// Primes, so that the two seldom fall together.
const STEPS_PER_BLINK: u32 = 17;
const STEPS_PER_FLICK: u32 = 23;
/// The mouth opens for a food so many cells ahead.
const REACH: usize = 2;
/// Any finer, and the head would be painted again on every step.
const GAZE_DEGREES: f32 = 30.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Mood {
    #[default]
    Calm,
    Blinking,
    Flicking,
    Hungry,
    /// It is gliding onto the food.
    Gulping,
    Happy,
    /// For two moves after a near miss.
    Flinching,
    Dazed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Face {
    pub mood: Mood,
    /// Degrees clockwise from straight ahead.
    pub gaze: i16,
}

impl Face {
    /// It changes only when the game or the round ends.
    pub fn still(game: &Game, snake: &Snake) -> Self {
        let mood = match game.status() {
            _ if snake.is_out() => Mood::Dazed,
            _ if game.round_result().is_some() => Mood::Happy,
            Status::Playing => Mood::Calm,
            Status::Lost(_) if has_crashed(game, snake) => Mood::Dazed,
            Status::Lost(_) => Mood::Calm,
            Status::Won => Mood::Happy,
        };
        Self { mood, gaze: 0 }
    }

    pub fn lively(game: &Game, snake: &Snake, before: Mood) -> Self {
        let (scene, head) = (game.scene(), snake.head().cell);
        let still = Self::still(game, snake);
        let mood = if still.mood != Mood::Calm || game.status() != Status::Playing {
            return still;
        } else if game.events().contains(&GameEvent::Ate(head)) {
            Mood::Gulping
        } else if game.had_near_miss(snake, 0)
            || before == Mood::Flinching && game.had_near_miss(snake, 1)
        {
            Mood::Flinching
        } else if scene.runway(snake).take(REACH).any(|cell| scene.foods.contains(&cell)) {
            Mood::Hungry
        } else if before == Mood::Gulping {
            Mood::Happy
        } else if game.steps() % STEPS_PER_FLICK < 2 {
            Mood::Flicking
        } else if game.steps().is_multiple_of(STEPS_PER_BLINK) {
            Mood::Blinking
        } else {
            Mood::Calm
        };
        let nearest = game.foods().min_by_key(|food| food.distance(head));
        let facing = 90 * quarter_turns(snake.heading) as i16;
        Self {
            mood,
            gaze: nearest.map_or(0, |food| (bearing(head, food) - facing).rem_euclid(360)),
        }
    }
}

/// A twin's crash ends the game of both.
fn has_crashed(game: &Game, snake: &Snake) -> bool {
    let scene = game.scene();
    scene
        .snakes
        .iter()
        .zip(scene.moves(&[]))
        .any(|(it, made)| it.head() == snake.head() && made.landing.is_err())
}

fn bearing(from: Cell, to: Cell) -> i16 {
    let (across, down) = (f32::from(to.x) - f32::from(from.x), f32::from(to.y) - f32::from(from.y));
    ((down.atan2(across).to_degrees() / GAZE_DEGREES).round() * GAZE_DEGREES) as i16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::picture::given;

    fn face(game: &Game, before: Mood) -> Face {
        Face::lively(game, game.scene().snake(), before)
    }

    #[test]
    fn the_eyes_follow_the_nearest_food_whichever_way_the_head_faces() {
        let gaze = |picture| face(&given("foods=2", picture).game, Mood::Calm).gaze;
        assert_eq!(gaze("R... .... *... ...*"), 90);
        assert_eq!(gaze("D... .... *... ...*"), 0);
        assert_eq!(gaze("*... .... .... *.U."), 270);
    }

    #[test]
    fn only_the_twin_that_crashed_is_dazed() {
        let mut picture = given("mirror=on", "R..... ...... ...... ...... ...... ....o.");
        let game = &picture.after("R").game;
        let moods =
            game.scene().snakes.iter().map(|snake| Face::lively(game, snake, Mood::Calm).mood);
        assert_eq!(moods.collect::<Vec<_>>(), [Mood::Calm, Mood::Dazed]);
    }

    #[test]
    fn the_mouth_opens_for_food_ahead_and_a_crash_dazes() {
        let mut picture = given("", "R..*. ..... ..... .....");
        let mut mood = Mood::Calm;
        for expected in [Mood::Hungry, Mood::Hungry, Mood::Gulping, Mood::Happy, Mood::Dazed] {
            mood = face(&picture.after(".").game, mood).mood;
            assert_eq!(mood, expected);
        }
    }
}
