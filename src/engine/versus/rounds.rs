//! A match: its rounds, and who has won them.

use super::{Lineup, MOST_SNAKES};
use crate::engine::twists::Rules;
use crate::engine::{Contact, Direction, GameEvent, GameState, Move, Obstacle, Scene, Status};
use crate::text::Text;

pub const ROUNDS_TO_WIN: u8 = 3;
const LONGEST_ROUND: u32 = 1000;
/// Without more food, the best play is to get one cell ahead and guard the only one for ever.
const STEPS_PER_FOOD: u32 = 10;
const FOODS_ENOUGH: usize = 5;

/// How a round of versus ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundResult {
    /// The snake with this number won it.
    Winner(usize),
    /// Nobody did.
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub obstacle: Obstacle,
    pub contact: Option<Contact>,
    /// The name of what it hit, if that was a twist's.
    pub piece: Option<Text>,
    /// Of the round.
    pub step: u32,
}

/// How a match stands. Each list has an entry for each snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// From 0.
    pub round: u32,
    pub wins: [u8; MOST_SNAKES],
    /// In this round.
    pub crashes: [Option<Crash>; MOST_SNAKES],
    pub result: Option<RoundResult>,
}

impl Standing {
    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins == ROUNDS_TO_WIN)
    }
}

#[derive(Clone, Debug)]
pub struct Match {
    pub standing: Standing,
    /// Made in this round.
    pub steps: u32,
    /// The step of this round on which each snake last ate.
    pub meals: [Option<u32>; MOST_SNAKES],
    lineup: Lineup,
    /// What each round begins from, with a snake on every starting place.
    opening: Box<Scene>,
}

impl Match {
    /// Begins the first round, given a snake on every place.
    pub fn new(lineup: Lineup, state: &mut GameState) -> Self {
        let opening = Box::new(state.scene.clone());
        state.scene.snakes.truncate(lineup.count());
        Self {
            standing: Standing::default(),
            steps: 0,
            meals: [None; MOST_SNAKES],
            lineup,
            opening,
        }
    }

    /// One step of a round that is under way.
    pub fn step(
        &mut self,
        state: &mut GameState,
        turns: &[Option<Direction>],
        twists: &mut [Box<dyn Rules>],
    ) -> Status {
        self.steps += 1;
        let moves = state.scene.moves(turns);
        state.move_snakes(&moves);
        for (meal, made) in self.meals.iter_mut().zip(&moves) {
            *meal = (made.grows && made.landing.is_ok()).then_some(self.steps).or(*meal);
        }
        self.remove_the_dead(state, &moves);
        twists.iter_mut().for_each(|twist| twist.before_food(state));
        self.standing.result = self.result(&state.scene);
        if let Some(RoundResult::Winner(winner)) = self.standing.result {
            self.standing.wins[winner] += 1;
        }
        state.score = self.standing.wins[0].into();
        state.serve_food();
        if self.steps.is_multiple_of(STEPS_PER_FOOD) && state.scene.foods.len() < FOODS_ENOUGH {
            state.serve_one_food();
        }
        twists.iter_mut().for_each(|twist| twist.after_food(state));
        let (status, event) = match (self.standing.champion(), self.standing.result) {
            (Some(champion), _) if self.lineup.people().contains(&champion) => {
                (Status::Won, Some(GameEvent::Won))
            }
            (Some(_), _) => (Status::Lost(Obstacle::Snake), Some(GameEvent::Died(Obstacle::Snake))),
            (None, result) => (
                Status::Playing,
                result.map(|it| GameEvent::RoundOver { is_won: self.is_a_persons(it) }),
            ),
        };
        state.events.extend(event);
        status
    }

    pub const fn is_out_of_time(&self) -> bool {
        self.steps >= LONGEST_ROUND
    }

    /// Whether this snake crashed on the step that ended the round.
    pub fn was_ended_by(&self, snake: usize) -> bool {
        let Standing { result, crashes, .. } = self.standing;
        result.is_some() && crashes[snake].is_some_and(|crash| crash.step == self.steps)
    }

    fn is_a_persons(&self, result: RoundResult) -> bool {
        matches!(result, RoundResult::Winner(winner) if self.lineup.people().contains(&winner))
    }

    fn remove_the_dead(&mut self, state: &mut GameState, moves: &[Move]) {
        for (number, made) in moves.iter().enumerate() {
            if let (Err(obstacle), false) = (made.landing, state.scene.snakes[number].is_out()) {
                let head = state.scene.snakes[number].head().cell;
                let piece = state.scene.piece_in_the_way(head, made.course).map(|it| it.label);
                let snake = &mut state.scene.snakes[number];
                snake.heading = made.course;
                snake.go_out();
                self.standing.crashes[number] =
                    Some(Crash { obstacle, contact: made.contact, piece, step: self.steps });
                state.events.push(GameEvent::Crashed(number));
            }
        }
    }

    fn result(&self, scene: &Scene) -> Option<RoundResult> {
        let has_a_person = scene.living().any(|(number, _)| self.lineup.people().contains(&number));
        if has_a_person && scene.living().count() > 1 && !self.is_out_of_time() {
            return None;
        }
        let most = scene.living().map(|(_, snake)| snake.length()).max();
        let mut longest = scene.living().filter(|(_, snake)| Some(snake.length()) == most);
        Some(match (longest.next(), longest.next()) {
            (Some((winner, _)), None) => RoundResult::Winner(winner),
            _ => RoundResult::Draw,
        })
    }

    pub fn lay_out_next_round(&mut self, state: &mut GameState) {
        let Standing { round, wins, .. } = self.standing;
        (self.standing, self.steps) =
            (Standing { round: round + 1, wins, ..Standing::default() }, 0);
        self.meals = [None; MOST_SNAKES];
        // Two places are just alike, and people sit by them. Four are only nearly so, and go round.
        let places = &self.opening.snakes;
        let turned = if places.len() > 2 { self.standing.round as usize } else { 0 };
        let snakes = places.iter().cycle().skip(turned % places.len()).take(self.lineup.count());
        state.scene = Scene { snakes: snakes.cloned().collect(), ..Scene::clone(&self.opening) };
        state.scene.foods.clear();
        state.eaten = 0;
        state.events.push(GameEvent::NextRound);
    }
}
