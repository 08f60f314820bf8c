//! The rules of movement, for any number of snakes. All move at once.

use super::{Cell, Direction, Obstacle, Scene};

/// What a step does to one snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub course: Direction,
    /// Where its head ends, or what it hits.
    pub landing: Result<Cell, Obstacle>,
    /// Whom it hits, if that is another snake.
    pub contact: Option<Contact>,
    /// Whether its tail stays where it is.
    pub grows: bool,
}

/// Each has the other snake's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Body(usize),
    /// On one cell, or in swapping two.
    Head(usize),
}

impl Scene {
    /// Each snake's move, if each is asked for its own of these turns.
    pub fn moves(&self, turns: &[Option<Direction>]) -> Vec<Move> {
        self.moves_beside_resting(turns, &[])
    }

    /// The same, while some lie still. Like those that are out, they have no landing.
    pub fn moves_beside_resting(&self, turns: &[Option<Direction>], resting: &[bool]) -> Vec<Move> {
        let mut moves: Vec<Move> = (0..self.snakes.len()).map(|it| self.aim(it, turns)).collect();
        for (made, _) in moves.iter_mut().zip(resting).filter(|(_, rests)| **rests) {
            (made.landing, made.grows) = (Err(Obstacle::Snake), true);
        }
        // Meals come first, since a snake that eats keeps its tail's cell.
        for number in 0..moves.len() {
            // Twins stay alike, so each grows on the other's food.
            let reaches_food = moves[number].landing.is_ok_and(|cell| self.has_food_on(cell));
            moves[number].grows |= reaches_food && self.beaten_by(number, &moves).is_none();
        }
        (0..moves.len()).map(|number| self.outcome(number, &moves)).collect()
    }

    /// The move that a snake would make if no snake were in its way.
    fn aim(&self, number: usize, turns: &[Option<Direction>]) -> Move {
        let snake = &self.snakes[number];
        let course = self.course(number, self.movement.turn(number, turns));
        let landing =
            if snake.is_out() { Err(Obstacle::Snake) } else { self.stride(number, course) };
        Move { course, landing, contact: None, grows: false }
    }

    fn course(&self, number: usize, turn: Option<Direction>) -> Direction {
        let snake = &self.snakes[number];
        snake.course(self.movement.sends(self, snake.head()).or(turn))
    }

    /// Whether a snake that is asked for this turn takes it.
    pub fn takes(&self, number: usize, turn: Direction) -> bool {
        self.course(number, Some(turn)) == turn
    }

    /// Where a snake is about to be carried, if anywhere.
    pub fn leap_of(&self, number: usize) -> Option<Cell> {
        self.movement.leap(self, self.snakes[number].head().cell)
    }

    /// Where a snake's move on this course would end if no snake were in its way.
    pub fn stride(&self, number: usize, course: Direction) -> Result<Cell, Obstacle> {
        let step = || self.board.destination(self.snakes[number].head().cell, course);
        self.leap_of(number).map_or_else(step, Ok)
    }

    /// The snake that a head would hit in stepping onto this cell.
    pub fn snake_in_the_way(&self, cell: Cell, tails_stay: bool) -> Option<usize> {
        let lying = self.snakes.iter().position(|snake| snake.bars(cell, tails_stay));
        let lying = lying.filter(|_| !self.movement.lets_cross(self, cell));
        lying.or_else(|| self.movement.walled_off_by(self, cell))
    }

    fn outcome(&self, number: usize, aims: &[Move]) -> Move {
        let (own, aim) = (&self.snakes[number], aims[number]);
        let Ok(cell) = aim.landing else { return aim };
        let hits = |snake: usize| {
            let is_on_foot = || self.leap_of(number).is_none();
            self.snakes[snake].bars(cell, aims[snake].grows)
                && !self.movement.lets_cross(self, cell)
                || self.movement.walled_off_by(self, cell) == Some(snake) && is_on_foot()
        };
        if hits(number) {
            return Move { landing: Err(Obstacle::Body), ..aim };
        }
        let mut others = self.living().filter(|&(other, _)| other != number);
        let met = others.find_map(|(other, snake)| {
            if cell == snake.head().cell && aims[other].landing == Ok(own.head().cell) {
                return Some(Contact::Head(other));
            }
            hits(other).then_some(Contact::Body(other))
        });
        match met.or_else(|| self.beaten_by(number, aims).map(Contact::Head)) {
            None => aim,
            contact => Move { landing: Err(Obstacle::Snake), contact, ..aim },
        }
    }

    /// A snake that aims for the same cell, and is no shorter.
    fn beaten_by(&self, number: usize, aims: &[Move]) -> Option<usize> {
        (0..aims.len()).find(|&other| {
            other != number
                && aims[other].landing == aims[number].landing
                && self.snakes[other].length() >= self.snakes[number].length()
        })
    }

    /// Where the player's head lands if asked for this turn, or what any snake then hits.
    pub fn landing(&self, turn: Option<Direction>) -> Result<Cell, Obstacle> {
        let moves = self.moves(&[turn]);
        moves.iter().find_map(|it| it.landing.err()).map_or(moves[0].landing, Err)
    }

    /// Whether every turn kills this player, if the others carry straight on.
    pub fn is_boxed_in(&self, player: usize) -> bool {
        Direction::ALL.into_iter().all(|turn| {
            let turns: Vec<_> = (0..=player).map(|it| (it == player).then_some(turn)).collect();
            self.moves(&turns)[self.snakes_of(player)].iter().any(|it| it.landing.is_err())
        })
    }
}
